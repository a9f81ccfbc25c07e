chat-show = 채팅 보기
chat-show-unread = 채팅 보기, 읽지 않은 메시지 { $count }개
chat-hide = 채팅 숨기기
chat-show-moves = 진행 기록 보기
chat-hide-moves = 진행 기록 숨기기
chat-close = 패널 닫기

chat-tab = 채팅
chat-tab-moves = 진행 기록
chat-field = 채팅
chat-field-hint = 메시지 입력
chat-send = 전송
chat-messages = 메시지
chat-line = { $name }: { $text }
chat-none-yet = 아직 메시지가 없어요. 메시지는 플레이어만 읽을 수 있고, 플레이어 목록에서 누구든 음소거할 수 있어요.
chat-length = { $length } / { $limit }
chat-no-moves-yet = 아직 기록이 없어요.
chat-earlier-moves = 이전 기록 보기
chat-round = { $number }라운드
chat-switched-on = 방장이 채팅을 켰어요.
chat-keys = T 키로 채팅과 진행 기록을 열고, Enter 키로 메시지를 보내고, Escape 키로 닫아요.

chat-setting = 문자 채팅
chat-setting-meaning = 플레이어끼리 메시지를 주고받아요.

chat-too-long = 너무 길어요. 메시지는 { $limit }자까지 쓸 수 있어요.
chat-too-fast = 조금만 천천히요. { $seconds }초에 { $count }개까지 보낼 수 있어요.
chat-off = 방장이 채팅을 껐어요.
chat-empty = 메시지가 비어 있어요.
chat-no-seat = 관전자는 채팅할 수 없어요.
chat-not-connected = 방장과 연결되어 있지 않아 보내지 못했어요.
chat-older-host = 방장의 Wildstack 버전에는 채팅이 없어요.
chat-refused = 방장이 메시지를 거부했어요.

chat-phrases = 빠른 문구
chat-say = “{ $phrase }” 말하기
chat-phrase-good-luck = 행운을 빌어요!
chat-phrase-well-played = 잘하네요!
chat-phrase-thanks = 고마워요!
chat-phrase-sorry = 미안해요!
chat-phrase-yes = 네
chat-phrase-no = 아니요
chat-phrase-one-moment = 잠깐만요
chat-phrase-your-turn = 낼 차례예요
chat-phrase-one-more = 한 판 더?
chat-phrase-must-go = 이만 가 볼게요
chat-phrase-unknown = (이 버전에 없는 문구)
