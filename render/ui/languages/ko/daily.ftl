daily = 오늘의 한 판
daily-meaning = 오늘은 모두가 같은 카드로 같은 봇과 겨뤄요. 첫 게임만 기록돼요.
daily-streak = { $count }일 연속
daily-best = 최장 기록: { $count }일 연속
daily-share = 결과 공유
daily-again = 다시 하기
daily-copied = 결과를 복사했어요. 어떤 카드인지는 드러나지 않아요.

daily-line-won = Wildstack 오늘의 한 판 { $day }: { $turns }턴 만에 승리 · { $streak }
daily-line-lost = Wildstack 오늘의 한 판 { $day }: { $count }장 남음 · { $streak }

daily-deal-won = 이번 판을 { $turns }턴 만에 이겼어요.
daily-deal-lost = 이번 판을 { $count }장 남기고 마쳤어요.
