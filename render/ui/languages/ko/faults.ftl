one-then-another = { $first }. { $second }
one-and-another = { $first }. { $second }
place-browser = 브라우저 저장소
place-in-browser = 브라우저 저장소의 { $file }

refusal-round-over = 라운드가 끝났어요
refusal-no-such-seat = 그런 자리는 없어요
refusal-seat-left = 그 자리의 플레이어는 게임에서 나갔어요
refusal-seat-away = 그 자리의 플레이어는 부재중이에요
refusal-seat-here = 그 자리의 플레이어는 이미 와 있어요
refusal-not-your-turn = 내 차례가 아니에요
refusal-play-or-draw = 카드를 내거나 한 장 뽑으세요
refusal-play-or-keep = 뽑은 카드를 내거나 가지세요
refusal-answer-or-take = 맞는 + 카드로 중첩을 넘기거나 그대로 받으세요
refusal-name-color = 먼저 색을 고르세요
refusal-play-drawn = 이 테이블에서는 뽑은 카드가 맞으면 꼭 내야 해요
refusal-not-held = 손패에 없는 카드예요
refusal-no-match = 색에도 맨 위 카드에도 맞지 않는 카드예요
refusal-holds-color = 현재 색을 들고 있으면 와일드 + 카드를 낼 수 없어요
refusal-needs-color = 사용 중인 네 가지 색 중에서 고르세요
refusal-needs-swap = 손패를 바꿀 상대를 고르세요
refusal-no-challenge = 도전할 대상이 없어요
refusal-too-many-to-call = 카드가 한두 장일 때 UNO!를 외치세요
refusal-already-called = 이미 UNO!를 외쳤어요
refusal-nobody-to-catch = 잡을 사람이 없어요
refusal-catch-locked = 잘못 잡으면 3초를 기다려야 해요

refusal-too-late = 늦었어요. 게임이 이미 진행됐어요
refusal-no-seat = 아직 게임에 자리가 없어요
refusal-spectating = 관전자는 플레이할 수 없어요
refusal-emote-too-soon = 다음 감정 표현은 잠시 뒤에 보내세요
refusal-no-hand-over = 지금은 방장을 넘길 수 없어요
refusal-successor-offline = 접속 중인 손님만 방장을 맡을 수 있어요
refusal-successor-silent = 그 손님이 응답하지 않아 방장은 그대로예요
refusal-successor-unable = 내가 나가면 이 테이블의 서버도 꺼지고, 새 서버는 설치형 앱만 열 수 있어요
refusal-host-only = 방장만 할 수 있어요
refusal-not-connected = 방장과 연결되어 있지 않아요
refusal-dropped = 연결이 끊겼어요. 다시 시도해 주세요
refusal-newer = 이 버전이 모르는 이유로 방장이 거부했어요

denial-full = 테이블이 가득 찼어요
denial-started = 게임이 이미 시작됐어요
denial-locked = 방장이 테이블을 잠갔어요
denial-removed = 방장이 테이블에서 내보냈어요
denial-replaced = 내 자리를 다른 창이나 기기에서 쓰고 있어요
denial-closed = 방장이 테이블을 닫았어요
denial-no-spectators = 방장이 관전을 껐어요
denial-too-many-spectators = 테이블이 가득 차서 관전자를 더 받을 수 없어요
denial-watch-only = 관전 링크로는 자리에 앉을 수 없어요
denial-malformed = 방장이 이 프로그램에서 잘못된 형식의 메시지를 받았어요
denial-flooding = 이 프로그램이 방장에게 메시지를 너무 많이 보냈어요
denial-turned-away = 방장이 입장을 허락하지 않았어요
denial-old-invite = 이 초대는 새것으로 바뀌었어요
denial-handed-over = 테이블이 다른 방장에게 넘어갔어요
denial-newer = 이 버전이 모르는 이유로 방장이 입장을 거절했어요
ending-left = 테이블에서 나왔어요
ending-update = Wildstack을 업데이트해 주세요(방장의 프로토콜: { $theirs }, 이 프로그램: { $ours })
ending-update-host = 방장의 Wildstack을 업데이트해 주세요(방장의 프로토콜: { $theirs }, 이 프로그램: { $ours })
ending-garbled = 방장이 잘못된 형식의 메시지를 보냈어요
ending-unknown-rule = Wildstack을 업데이트해 주세요. 이 테이블은 이 버전에 없는 규칙을 써요({ $rule })
ending-damaged-seat = { $denial }. { $place }의 데이터가 손상되어 그곳의 자리도 되찾을 수 없어요
ending-probed = 테이블이 연결 확인에 응답했어요

connect-server = { $server } 서버에 연결할 수 없어요({ $cause })
connect-no-room = 그 코드의 테이블이 없어요
connect-no-watch = 그 관전 링크의 테이블은 열려 있지 않아요
connect-not-nearby = 이 네트워크에서는 그 코드의 테이블이 응답하지 않아요
connect-no-route = 테이블은 찾았지만 방장에게 가는 경로가 없어요
connect-no-fallback = 테이블은 찾았지만 방장에게 가는 경로가 없고, 서버에 예비 경로도 없어요
connect-no-tunnel = 여기서는 WebRTC가 꺼져 있거나 없고, 서버에 예비 경로도 없어요
connect-fallback-full = 서버를 거쳐야 하는데, 서버에 여유가 없어요
connect-host-asleep = 테이블은 있지만 방장이 응답하지 않아요
connect-no-answer = 방장이 응답하지 않아요
connect-other-table = 그 코드는 이제 다른 테이블이 쓰고 있어요

net-silent = 서버가 응답하지 않아요
net-failed = 연결에 실패했어요
net-closed = 서버가 연결을 끊었어요
net-too-large = 응답이 너무 커요
net-status = 서버가 { $status } 응답을 보냈어요
net-bad-config = 서버의 config.json 파일이 잘못됐어요: { $cause }
io-nothing-listens = 그 주소에서 연결을 받는 프로그램이 없어요
io-no-space = 남은 공간이 없어요
io-browser-forbids = 브라우저가 허용하지 않아요
listen-failed = { $address }에서 연결을 받을 수 없어요: { $cause }
listen-port-in-use = 포트가 사용 중이에요
listen-no-address = 이 기기에는 그런 주소가 없어요

code-lookalike = 테이블 코드에는 I, O, 0, 1이 없는데, 이 코드에는 { $letter } 문자가 있어요
code-foreign = 테이블 코드는 영문과 숫자뿐인데, 이 코드에는 { $letter } 문자가 있어요
code-length = 테이블 코드는 4자인데, 이 코드는 { $count }자예요
address-no-table = 링크에 테이블 정보가 없어요. 초대 링크에는 ?room=CODE 부분이 있어요
address-watch-id = 관전 링크가 완전하지 않아요
address-server = 서버 주소는 ws://HOST:PORT/peerjs 형식인데, { $text } 주소는 그렇지 않아요
address-site = 웹 클라이언트 주소는 https://HOST/PATH/ 형식인데, { $text } 주소는 그렇지 않아요
address-ice = stun:HOST:PORT, turn:USER:PASSWORD@HOST:PORT 또는 인증 정보 URL을 입력하세요
wrong-relay = 설정의 릴레이가 잘못됐어요: { $cause }
wrong-stun = 설정의 STUN 서버가 잘못됐어요: { $cause }
wrong-server = 설정의 시그널링 서버가 잘못됐어요: { $cause }
wrong-web-client = 설정의 웹 클라이언트가 잘못됐어요: { $cause }

address-transport = transport 값은 auto, webrtc, websocket 중 하나이며, { $text } 값은 쓸 수 없어요
address-number = 주소의 { $parameter }={ $text } 값은 알맞은 숫자가 아니에요
address-bots = solo= 값으로는 봇을 1~9개 지정할 수 있어요
address-preset = rules 값은 { $presets } 중 하나이며, { $text } 값은 쓸 수 없어요
address-quality = { $text } 값은 화질이 아니에요. auto, low, medium, high 중에서 고르세요
address-language = { $text } 언어는 없어요. { $tags } 중에서 고르세요
language-not-loaded = { $language } 언어 파일을 불러오지 못했어요. 연결을 확인하고 다시 골라 주세요
browser-no-download = 브라우저가 파일 다운로드를 막았어요
browser-no-window = 브라우저가 새 창 열기를 막았어요

store-read = { $place } 읽기에 실패했어요: { $cause }
store-write = { $place }에 쓸 수 없어요: { $cause }
store-delete = { $place } 삭제에 실패했어요: { $cause }
store-write-replays = { $place }에 리플레이를 쓸 수 없어요: { $cause }
store-save-table = { $place }에 테이블을 저장할 수 없어요: { $cause }
store-newer = 저장된 테이블은 더 새로운 버전의 Wildstack에서 만든 거예요
store-damaged = 저장된 테이블이 손상됐어요({ $place })
store-no-table = { $place }에는 이어 할 테이블이 없어요
store-in-use = 그 테이블은 실행 중인 다른 Wildstack이 이미 열고 있어요
store-not-saved = { $what ->
        [game] { $place }에 이 게임을 저장할 수 없어요: { $cause }
        [seat] { $place }에 내 자리를 저장할 수 없어요: { $cause }
        [replay] { $place }에 리플레이를 저장할 수 없어요: { $cause }
        [game-seat] { $place }에 이 게임과 내 자리를 저장할 수 없어요: { $cause }
        [game-replay] { $place }에 이 게임과 리플레이를 저장할 수 없어요: { $cause }
        [seat-replay] { $place }에 내 자리와 리플레이를 저장할 수 없어요: { $cause }
       *[game-seat-replay] { $place }에 이 게임, 내 자리, 리플레이를 저장할 수 없어요: { $cause }
    }
store-play-goes-on = 게임은 계속돼요
store-keep-open = 게임은 계속되지만 이 창을 닫지 마세요
prefs-kept = 파일은 그대로 두고, 고칠 때까지 기본값을 써요
prefs-unsaved = 이 변경은 저장되지 않았어요: { $cause }
prefs-ignored = { $place }의 “{ $field }” 항목은 무시돼요: { $cause }
prefs-range = { $place }의 “{ $field }” 값은 { $least }~{ $most } 사이여야 해요

file-unopened = { $place } 열기에 실패했어요: { $cause }
file-unopened-link = 링크의 리플레이를 열 수 없어요: { $cause }
file-unplayable = 이 리플레이는 카드가 덱과 맞지 않아 이어 할 수 없어요
file-wrong-kind = Wildstack 리플레이가 아니에요
file-newer = 더 새로운 버전의 Wildstack에서 만든 파일이에요(형식 { $format })
file-too-large = 파일이 너무 커요. 한도는 8 MiB, 압축을 푼 이벤트는 4 MiB예요
file-damaged = 파일이 손상됐어요: { $cause }
file-cut-off = 기록이 중간에 끊겼어요
file-corrupt = 일부가 검사를 통과하지 못했어요
file-inconsistent = 이벤트의 앞뒤가 맞지 않아요: { $detail }
file-incomplete-link = 링크가 완전하지 않아요
file-missing = 그런 파일이 없어요
file-browser-refuses = 브라우저가 파일을 읽을 수 없어요
archive-not-zip = zip 압축 파일이 아니에요
archive-damaged = 압축 파일이 손상됐거나 잘렸어요
archive-too-large = 압축 파일이 너무 커요. 한도는 풀기 전과 후 모두 64 MiB예요
archive-encrypted = 압축 파일에 비밀번호가 걸려 있어요
archive-no-replays = 압축 파일에 Wildstack 리플레이(.wsr 파일)가 없어요
archive-damaged-entry = 압축 파일의 그 부분이 손상됐어요
archive-compression = 알 수 없는 압축 방식이에요

advice-update = 업데이트해 주세요
advice-update-wildstack = Wildstack을 업데이트해 주세요
advice-update-for = 업데이트해 주세요({ $place })
advice-reload = 브라우저라면 페이지를 새로고침하세요
advice-new-invite = 방장에게 새 초대를 요청하세요
advice-spectator-relay = 방장에게 `wildstack relay` 명령으로 여는 릴레이의 링크를 요청하세요
advice-remove-seat = 방장에게 그 자리를 없애 달라고 하세요
advice-check-link = 링크가 맞는지, 방장의 프로그램이 아직 실행 중인지 확인하세요
advice-check-code = 방장에게 코드를 확인하세요
advice-new-link = 방장에게 새 링크를 요청하세요
advice-whole-link = 방장의 링크 전체를 쓰거나 인터넷 플레이를 고르세요
advice-no-route = 방장과 같은 Wi-Fi나 모바일 데이터를 써 보거나, 방장에게 TURN 릴레이 설정을 부탁하세요
advice-no-fallback = 방장과 같은 Wi-Fi나 모바일 데이터를 써 보거나, 방장에게 TURN 릴레이 설정이나 `wildstack serve` 사용을 부탁하세요
advice-no-tunnel = WebRTC를 켜거나 다른 브라우저를 쓰거나, 방장에게 `wildstack serve` 사용을 부탁하세요
advice-fallback-full = 방장과 같은 Wi-Fi나 모바일 데이터를 써 보거나, 나중에 다시 시도하세요
advice-host-asleep = 방장이 휴대폰을 쓴다면 게임 탭으로 돌아와 달라고 하세요
advice-free-port = 포트를 쓰는 프로그램을 끄거나, --listen 옵션으로 다른 포트를 고르세요
advice-copy-all = 링크 전체를 복사하세요
advice-check-it = 방장에게 확인하세요
advice-zip = .wsr 파일을 zip으로 묶으세요
advice-copy-again = 다시 복사하세요
advice-split = 여러 개로 나누세요
advice-no-password = 리플레이를 비밀번호 없이 압축하세요
advice-deflate = 일반적인 Deflate 방식으로 다시 압축하세요

notice-server-lost = { $server } 서버에 연결할 수 없어요. 게임은 계속되지만 복구될 때까지 아무도 참가할 수 없어요
notice-code-taken = { $code } 코드가 서버에서 아직 사용 중이라 기다리고 있어요
notice-damaged-seat = { $place }의 데이터가 손상되어 거기 저장된 자리를 잃었어요
notice-save-damaged = 저장된 테이블이 손상됐어요: { $outcome }
notice-save-unwritten = 쓰기에 실패해 저장된 테이블이 최신이 아니에요: { $outcome }
notice-from-lobby = 대기실부터 이어지고, 그 뒤의 진행은 사라져요
notice-from-move = { $game }번째 게임 { $round }라운드 { $moves }번째 수부터 이어지고, 그 뒤의 진행은 사라져요
notice-behind-games = 저장된 테이블이 최신이 아니었어요. { $name } 님은 { $game }번째 게임까지 했고, 빠진 게임은 사라졌어요. 그 리플레이는 플레이어들에게 남아 있어요
notice-behind-moves = 저장된 테이블이 최신이 아니었어요. { $name } 님은 이 게임을 { $moves }번째 수까지 봤고, 빠진 수는 사라졌어요. 그 리플레이는 플레이어들에게 남아 있어요
notice-host-lost-moves = 방장이 이 게임의 진행 일부를 잃어 이전으로 돌아갔어요. 그 부분은 내 리플레이 { $replay }에 남아 있어요
notice-still-listen = 듣기는 계속할 수 있어요
notice-no-voice-route = { $name } 님에게 가는 음성 경로가 없어요. 계속 시도 중이며, TURN 릴레이가 있으면 도움이 돼요

sound-forbidden = { $device ->
        [speakers] 시스템이 스피커 사용을 막고 있으니 개인정보 설정에서 허용하세요
       *[microphone] 시스템이 마이크 사용을 막고 있으니 개인정보 설정에서 허용하세요
    }
sound-busy = { $device ->
        [speakers] 다른 프로그램이 스피커를 쓰고 있어요
       *[microphone] 다른 프로그램이 마이크를 쓰고 있어요
    }
sound-missing = { $device ->
        [speakers] 작동하는 스피커가 없으니 시스템의 소리 설정을 확인하세요
       *[microphone] 작동하는 마이크가 없으니 시스템의 소리 설정을 확인하세요
    }
sound-site-forbidden = 브라우저의 마이크 사용이 거부됐으니 이 사이트의 권한에서 허용하세요
sound-no-microphone = 마이크를 찾지 못했으니 연결하고 다시 누르세요
sound-unreadable = 마이크를 열 수 없어요. 다른 프로그램이 쓰고 있을 수 있어요
sound-needs-https = 브라우저는 HTTPS 페이지에만 마이크를 허용해요
sound-unplugged = 마이크 연결이 끊겼어요
sound-needs-gesture = 아무 곳이나 누르면 다른 사람의 목소리가 들려요

fair-verified = 배분을 검증했어요
fair-seeded = 시드 고정: 방장이 고른 배분이에요
fair-unchecked = 배분 미검증: 이 프로그램은 섞기에 참여하지 않았어요
fair-doubted = 경고: { $cause }
doubt-log-differs = 방장의 기록이 내가 본 것과 달라요
doubt-no-shares = 방장이 플레이어들의 난수 없이 카드를 나눴어요
doubt-share-left-out = 내 난수가 배분에 늦었거나 빠졌어요
doubt-unknown-share = 이 프로그램이 아는 난수가 배분에 쓰이지 않아, 방장이 배분을 골랐을 수도 있어요
doubt-commitment-changed = 방장이 내 난수를 본 뒤에 미리 확정한 값을 바꿨어요
doubt-shares-dropped = { $names } 님의 난수가 빠져서 다소 치우칠 수 있어요
doubt-two-names = { $first } 님과 { $second }
doubt-shuffled-twice = 방장이 두 번 섞어서 다소 치우칠 수 있어요
foul-unrevealed = 난수가 끝내 공개되지 않았어요
foul-hosts-share = 방장의 난수, 규칙 또는 자리가 미리 확정한 것과 달라요
foul-seats-share = { $seat }번 자리의 난수가 미리 확정한 것과 달라요
foul-deal = 배분이 섞은 결과와 맞지 않아요
foul-move = { $number }번째 수가 섞은 결과 및 규칙과 맞지 않아요
foul-unknown-rules = 이 버전에 없는 규칙이 있어요. 검증하려면 더 새로운 버전의 Wildstack이 필요해요

address-unknown-level = 봇 난이도가 아니에요: { $text } (random, easy, normal, hard, expert 중 하나)
prefs-unknown-level = { $place }의 “level” 값은 random, easy, normal, hard, expert 중 하나여야 해요
notice-bot-exited = { $name } 님 자리를 맡은 프로그램이 종료되어 내장 봇이 이어서 해요
notice-bot-silent = { $name } 님 자리를 맡은 프로그램이 응답하지 않아 내장 봇이 이어서 해요
notice-bot-refused = { $name } 님 자리를 맡은 프로그램이 허용되지 않는 수를 계속 둬서 내장 봇이 이어서 해요
