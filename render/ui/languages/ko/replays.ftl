replays = 리플레이
replays-search = 리플레이 검색
replays-search-hint = 이름, 규칙, 날짜 검색
replays-found-so-far = 현재 { $found }개…
replays-found = { $all }개 중 { $found }개
replays-count = 리플레이 { $count }개
replays-none = 플레이한 게임은 모두 기록되어 여기에 나와요.
replays-no-match = 그 단어가 모두 들어간 리플레이가 없어요. 이름, “플립”, 월로 찾아보세요.
replays-more = 리플레이 더 보기
replays-may-be-cleared = 브라우저가 리플레이를 지울 수 있어요. Safari는 일주일 동안 방문하지 않으면 지워요.
replays-ways-in = .wsr 파일을 열거나 끌어다 놓으면 재생하고, 리플레이가 든 .zip 파일은 목록에 추가해요.
replays-open = 파일 열기…
replays-save-all = 리플레이 모두 저장

replay-reading = 읽는 중…
replay-won = { $name } 님 승리
replay-practice = 연습
replay-abandoned = 중단
replay-unfinished = 미완료
replay-watched = 관전
replay-length = 길이 { $time }
replay-watch = { $number }번 리플레이 보기
replay-save = { $number }번 리플레이 저장
replay-save-copy = 사본 저장
replay-delete = { $number }번 리플레이 삭제
replay-really-delete = { $number }번 리플레이 정말 삭제
replay-keep = { $number }번 리플레이 유지

replay = 리플레이
replay-share = 이 장면 공유
replay-share-meaning = 링크에 이 라운드 전체가 담겨 있어 아무것도 업로드되지 않아요.
replay-close = 리플레이 닫기
replay-viewpoint = 시점
replay-see-as = 이 시점으로 보기
replay-play-as = 이 자리로 이어 하기
replay-all-hands = 모든 손패
replay-public = 관전 시점
replay-seat = { $number }번 자리: { $name }
replay-play-from-here = 여기서 이어 하기
replay-take-seat = { $number }번 자리에 앉기: { $name }
replay-take-seat-meaning = 다른 자리는 봇이 맡고, 더미는 새로 섞어요.
replay-chances = 이길 확률
replay-chance = { $percent }% { $name }

playback-timeline = 타임라인
playback-play = 재생
playback-pause = 일시정지
playback-back = 한 수 뒤로
playback-forward = 한 수 앞으로
playback-speed = 속도: { $speed }×
playback-speed-choice = 속도 { $speed }
playback-moves = 기록
playback-move = { $number }번째 수: { $event }
playback-live = 실시간
playback-behind = { $seconds }초 지연
playback-to-live = 실시간으로 이동
playback-to-live-short = 실시간으로
playback-to-end = 끝으로 이동
playback-to-end-short = 끝으로

file-kind-replays = Wildstack 리플레이
file-kind-replay = Wildstack 리플레이
file-kind-archive = Zip 압축 파일
file-saved = { $path }에 저장했어요
import-running = 압축 파일의 리플레이 추가 중…
import-added = { $count ->
        [0] 추가된 리플레이가 없어요
       *[other] 리플레이 { $count }개를 추가했어요
    }
import-known = { $count }개는 이미 있어요
import-unreadable = { $name } 등 파일 { $count }개를 열 수 없어요: { $cause }
import-stopped = 나머지는 추가하지 못했어요: { $cause }
export-lacks = 압축 파일에서 리플레이 { $count }개가 빠졌어요: { $cause }
replay-damaged = 이 리플레이는 손상되어 온전한 앞부분만 보여요: { $cause }
replay-unknown-rule = 이 게임에는 더 새로운 버전의 Wildstack이 필요한 규칙이 있어요. 볼 수는 있지만 이어 할 수는 없어요
replay-leave-table = 리플레이를 열려면 먼저 테이블에서 나가세요
