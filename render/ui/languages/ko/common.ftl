language-name = 한국어
language-direction = ltr

close = 닫기
cancel = 취소
done = 완료
menu = 메뉴
back-to-menu = 메뉴로 돌아가기
join = 참가
rules = 규칙
settings = 설정
your-name = 내 이름
on = 켬
off = 끔
shown = 표시
hidden = 숨김
really-delete = 삭제?
window-your-turn = 내 차례 · Wildstack

labelled = { $label }: { $value }
explained = { $name }. { $meaning }
list-separator = { ", " }
percent = { $number }%
seconds = { $seconds }초
date = { $year }년 { $month }월 { $day }일 { $time }
card-count = { $count }장
points-short = { $points }점
round-number = { $number }라운드

level-random = 무작위
level-easy = 쉬움
level-normal = 보통
level-hard = 어려움
level-easier = 더 쉬운 봇
level-harder = 더 어려운 봇

level-expert = 전문가
