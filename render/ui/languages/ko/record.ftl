record-title = 내 전적
record-reading = 리플레이 읽는 중: { $read }/{ $total }…
record-empty = 게임을 끝내면 여기에 전적이 나와요. 이 기기의 리플레이로 계산해요.

record-games = 게임
record-games-won = { $count }승
record-win-rate = 승률
record-by-chance = 운만으로는 { $percent }%
record-won-in-a-row = 현재 연승
record-lost-in-a-row = 현재 연패
record-longest-run = 최장: { $count }
record-best-streak = 최고 기록
record-best-streak-detail = 연승
record-tile = { $title }: { $figure } ({ $detail })

record-chart = 운을 넘어선 승수
record-chart-start = 시작
record-chart-end = { $game }번째 게임
record-chart-words = { $games }게임 동안 운을 넘어선 승수 그래프예요. 현재 값: { $now }. 최고점: { $best }번째 게임 뒤 { $high }. 최저점: { $worst }번째 게임 뒤 { $low }.

record-friends = 친구 상대 전적
record-more-friends = 친구 더 보기
record-against-friend = { $games }전: 나 { $wins }승, 상대 { $theirs }승
record-bots = 봇 상대 전적
record-against-bots = { $games }전: 나 { $wins }승, 봇 { $theirs }승
record-bots-random = 무작위 봇
record-bots-easy = 쉬운 봇
record-bots-normal = 보통 봇
record-bots-hard = 어려운 봇
record-bots-unknown = 난이도 기록 없음
record-bots-other = 난이도: { $level }
record-rival = { $name }. { $detail }. 내 승률은 { $rate }퍼센트, 운만으로는 { $chance }퍼센트예요.

record-unfinished = 끝나지 않은 게임 { $count }개는 제외했어요.
record-abandoned = 중단된 게임 { $count }개는 제외했어요.
record-practice = 연습 게임 { $count }개는 제외했어요.
record-watched = 참가하지 않은 게임 { $count }개는 제외했어요.
record-unreadable = 리플레이 { $count }개는 끝까지 읽을 수 없어요.

record-bots-expert = 전문가 봇
