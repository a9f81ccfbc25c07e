font-lacking-chinese = 이 컴퓨터에 중국어 글꼴이 없어요. { $font } 글꼴을 설치하고 Wildstack을 다시 시작해 주세요.
font-lacking-japanese = 이 컴퓨터에 일본어 글꼴이 없어요. { $font } 글꼴을 설치하고 Wildstack을 다시 시작해 주세요.
font-lacking-korean = 이 컴퓨터에 한국어 글꼴이 없어요. { $font } 글꼴을 설치하고 Wildstack을 다시 시작해 주세요.
font-lacking-arabic = 이 컴퓨터에 아랍어 글꼴이 없어요. { $font } 글꼴을 설치하고 Wildstack을 다시 시작해 주세요.
font-lacking-hebrew = 이 컴퓨터에 히브리어 글꼴이 없어요. { $font } 글꼴을 설치하고 Wildstack을 다시 시작해 주세요.
font-lacking-hindi = 이 컴퓨터에 힌디어 글꼴이 없어요. { $font } 글꼴을 설치하고 Wildstack을 다시 시작해 주세요.
font-lacking-thai = 이 컴퓨터에 태국어 글꼴이 없어요. { $font } 글꼴을 설치하고 Wildstack을 다시 시작해 주세요.
font-lacking-emoji = 이 컴퓨터에 이모지 글꼴이 없어요. { $font } 글꼴을 설치하고 Wildstack을 다시 시작해 주세요.
