evening-tab-game = 이번 게임
evening-tab-evening = 오늘 모임

evening-standings = 오늘 모임 순위
evening-games = 게임
evening-wins = 승리
evening-points = 점수
evening-row = { $place }위, { $name }: { $games }전 { $wins }승, { $points }점

evening-again = 한 판 더!
evening-want-again = { $count }명이 한 판 더 하고 싶어 해요: { $names }.

evening-awards = 시상
evening-award-stack = 최대 중첩상
evening-award-stack-why = { $name } 님이 한 번에 { $count }장을 받았어요
evening-award-comeback = 대역전
evening-award-comeback-why = { $name } 님이 { $count }장까지 들고도 라운드를 이겼어요
evening-award-catcher = 매의 눈
evening-award-catcher-why = { $name } 님이 안 외친 사람을 { $count }번 잡았어요
evening-award-attacker = 자비는 없다
evening-award-attacker-why = { $name } 님이 + 카드를 { $count }장 냈어요
evening-award-collector = 수집가
evening-award-collector-why = { $name } 님이 { $count }장까지 들었어요
evening-award-skipped = 인내왕
evening-award-skipped-why = { $name } 님이 { $count }번 스킵당했어요
evening-award = { $title }: { $why }

evening-blitz = 속전
evening-blitz-meaning = 라운드 시간이 끝나면 손패 점수가 가장 낮은 사람이 이겨요.
evening-blitz-off = 끔
evening-blitz-minutes = { $count }분
evening-blitz-seconds = { $count }초
evening-blitz-effect = 라운드는 { $time } 뒤에 끝나고, 손패 점수가 가장 낮은 사람이 이겨요. 동점이면 카드가 적은 사람, 그것도 같으면 앞자리가 이겨요.
evening-blitz-clock = 속전: { $time } 남음
evening-time-up-callout = 종료!
evening-time-up = 시간이 끝나 손패 점수가 가장 낮은 사람이 이겨요

evening-knockout = 서바이벌
evening-knockout-meaning = 라운드마다 손패 점수가 가장 높은 사람이 탈락해요.
evening-knockout-effect = 라운드마다 손패 점수가 가장 높은 사람이 탈락해 관전해요. 동점이면 카드가 많은 사람, 그것도 같으면 뒷자리가 탈락해요. 끝까지 남은 사람이 이겨요.
evening-knocked-out-callout = 탈락!
evening-knocked-out = { $name } 님이 가장 높은 손패 점수 { $points }점으로 탈락했어요
evening-you-are-knocked-out = 탈락했어요. 손패가 { $points }점으로 가장 높았어요.
evening-you-watch = 손패 점수가 가장 높아 관전 중이에요
evening-seat-knocked-out = 탈락
evening-still-in = { $points }점 · { $count }명 생존
evening-last-one-in = 최후의 1인
evening-successor-too-old = 그 손님의 Wildstack 버전이 낮아 이 테이블의 규칙을 지원하지 않아요

evening-last-team-in = 최후의 한 팀
