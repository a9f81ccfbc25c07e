color = { $color ->
        [red] 빨강
        [yellow] 노랑
        [green] 초록
        [blue] 파랑
        [pink] 분홍
        [teal] 청록
        [orange] 주황
       *[purple] 보라
    }

card-number = { color } { $number }
card-draw = { color } +{ $count }
card-skip = { color } 스킵
card-skip-all = { color } 모두 스킵
card-reverse = { color } 리버스
card-flip = { color } 플립
card-wild = 와일드
card-wild-draw = { card-wild } +{ $count }
card-wild-color = { card-wild } 드로 컬러

effect-swap = { $card }: 한 사람과 손패를 바꿔요.
effect-rotate = { $card }: 모든 손패가 한 자리씩 넘어가요.
effect-skip = { $card }: 다음 사람이 한 차례 쉬어요.
effect-skip-all = { $card }: 모두 건너뛰고 다시 내 차례가 돼요.
effect-reverse = { $card }: 진행 방향이 바뀌어요.
effect-draw = { $card }: 다음 사람이 { $count }장을 받아요.
effect-flip = { $card }: 모든 카드가 반대 면으로 뒤집혀요.
effect-wild = { $card }: 어디에나 낼 수 있고, 색을 골라요.
effect-wild-draw = { $card }: 색을 고르고, 다음 사람이 { $count }장을 받아요.
effect-wild-color = { $card }: 색을 고르면, 다음 사람이 그 색이 나올 때까지 뽑아요.
effect-number = { $card }: 같은 색이나 같은 숫자 위에 낼 수 있어요.

card-discard-all = { color } 모두 버리기
card-wild-reverse-draw = { card-wild } 리버스 +{ $count }
card-wild-roulette = { card-wild } 룰렛
card-wild-swap = { card-wild } 교환
card-wild-shuffle = { card-wild } 셔플

effect-discard-all = { $card }: 같은 색의 내 카드를 모두 함께 버려요.
effect-wild-reverse-draw = { $card }: 색을 고르면, 방향이 바뀌고 다음 사람이 { $count }장을 받아요.
effect-wild-roulette = { $card }: 다음 사람이 색을 고르고, 그 색이 나올 때까지 뽑아요.
effect-wild-swap = { $card }: 색을 고르고, 한 사람과 손패를 바꿔요.
effect-wild-shuffle = { $card }: 색을 고르고, 모든 손패를 섞어 다시 나눠요.
effect-skip-deflects = { $card }: 다음 사람이 한 차례 쉬거나, 내게 온 중첩을 넘겨받아요.
effect-reverse-deflects = { $card }: 진행 방향이 바뀌고, 중첩은 되돌아가요.
