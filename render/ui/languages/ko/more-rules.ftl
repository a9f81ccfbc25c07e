event-discarded = { $name } 님이 { $count }장을 더 버렸어요: { $cards }
event-redealt = 모든 손패를 섞어 다시 나눴어요
event-turned-up = { $name } 님이 { $count }장을 공개하며 뽑았어요: { $cards }
event-went-out = { $name } 님이 손패 한도에 걸려 탈락했어요. 이긴 상대가 { $points }점을 얻어요
upshot-several = { $name } 님이 한 번에 { $count }장을 냈어요. 색: { $color }
upshot-deflected = { $name } 님이 중첩된 { $count }장을 { $other } 님에게 튕겨 냈어요
upshot-roulette = { $name } 님은 색을 고르고, 그 색이 나올 때까지 뽑아야 해요
upshot-team-won = { $name } 님과 { $other } 님의 팀이 이겼어요
news-team-won-match = { $name } 님과 { $other } 님이 { $points }점으로 매치를 이겼어요
replay-team-won = { $name } 님과 { $other } 님 승리

callout-out = 탈락!
callout-deflected = 튕겨 내기!
callout-roulette = 룰렛!
callout-discard-all = 모두 버리기!
callout-shuffle = 셔플!

refusal-seat-out = 그 자리는 이번 라운드에서 탈락했어요
refusal-must-play = 이 테이블에서는 낼 카드가 있으면 꼭 내야 해요
refusal-finish-on-number = 이 테이블에서는 숫자 카드로만 끝낼 수 있어요
refusal-one-at-a-time = 이 테이블에서는 한 장씩만 낼 수 있어요
refusal-one-card-now = 여러 장은 내 차례에, 뽑기 전에만 낼 수 있어요
refusal-one-number = 같은 숫자 카드만 함께 낼 수 있어요

prompt-stack-rising = +{ $count } 이상을 중첩하거나
prompt-stack-rising-or-deflect = +{ $count } 이상을 중첩하거나 튕겨 내거나
prompt-stack-or-deflect = + 카드를 중첩하거나 튕겨 내거나
prompt-deflect = 스킵이나 리버스로 튕겨 내거나
prompt-must-play = 내 차례: 카드를 내세요
prompt-finish-on-number = 숫자 카드로 끝내야 해요

action-add = { $card } 추가
action-put-back = { $card } 빼기
action-play-these = { $cards } 내기
action-play-count = { $count }장 내기
several-picked = 고른 순서: { $cards }

several-add-more = 같은 숫자를 더 고르거나 그대로 내세요. 마지막 카드가 색을 정해요: { $color }.
several-complete = 마지막 카드가 색을 정해요: { $color }. 카드를 다시 고르면 빠져요.
roulette-victim = 룰렛! 색을 고르세요. 그 색이 나올 때까지 뽑아요.
mercy-near = { $held }/{ $limit }장: { $count }장 더 받으면 라운드에서 탈락해요.
mercy-stack = { $held }/{ $limit }장: 이 중첩을 받으면 라운드에서 탈락해요.
hint-deflect = 이 색의 스킵은 중첩을 넘기고, 리버스는 되돌려 보내요.
hint-early-uno = 내고 나서 한 장이 남는다면 UNO! 버튼부터 누르세요. 내는 순간 외쳐져요.
hint-partner = { $name } 님과 같은 편이에요. 한 명이 이기면 둘 다 이겨요.

mercy-you-are-out = 이번 라운드에서 탈락했어요
mercy-you-are-out-why = 손패가 한도인 { $limit }장에 도달했어요. 남은 라운드는 관전할 수 있어요.

seat-out = 탈락
seat-limit = 한도 { $limit }
seat-partner = 같은 편
bar-partner = { $name } 님과 한 팀

seat-near-limit = 한도 { $limit }장에 가까움
seat-team = { $number }팀, { $name } 님과 같은 편
seat-team-with-you = { $number }팀, 나와 같은 편
partner-hand = 같은 편 { $name } 님의 손패: { $cards }

partner-holds = { $name } 님 손패

results-your-team-wins = { $name } 님과 함께 이겼어요!
results-their-team-wins = { $name } 님과 { $other } 님 승리!
results-your-team-wins-round = { $name } 님과 함께 라운드를 이겼어요
results-their-team-wins-round = { $name } 님과 { $other } 님 라운드 승리
results-your-team-wins-match = { $name } 님과 함께 매치를 이겼어요!
results-their-team-wins-match = { $name } 님과 { $other } 님 매치 승리!
results-team = { $number }팀: { $points }점
results-at-the-limit = 한도 도달
results-mercy = 손패가 { $limit }장이 되면 탈락하고, 이긴 상대에게 { $points }점을 내줘요.
results-last-in = 라운드에 남은 상대가 없어요.
