clip-open = 클립 만들기
clip-start-here = 여기부터
clip-end-here = 여기까지
clip-save = 클립 저장
clip-close = 클립 바 닫기
clip-stretch = { $first }~{ $last }번째 수: { $seconds }초 (최대 { $limit }초)

clip-last-stack = 마지막 중첩을 클립으로 저장
clip-finish = 마지막 몇 수를 클립으로 저장

clip-making = 클립 만드는 중: { $percent }%
clip-cancel = 클립 취소
clip-begun = 클립 만드는 중…
clip-cancelled = 클립을 취소했어요.
clip-busy = 다른 클립을 만들고 있어요. 기다리거나 취소해 주세요.
clip-too-long = 길이가 { $seconds }초인데, 클립은 최대 { $limit }초예요. 범위를 줄여 주세요.
clip-empty = 클립으로 만들 장면이 없어요.
clip-failed = 그래픽 오류로 클립을 만들지 못했어요.
