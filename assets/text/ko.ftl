# PARTICLE($name, "을/를") gives the name with the particle that its last syllable takes.

## The bar

bps-gain = +{ $bps }/초
exact-bubbles = 거품 { $bubbles }개
bar-bubbles-tip = 거품 { $bubbles }개, 초당 { $bps }개씩 늘어나요
bar-beauty-tip = 아름다움 { $beauty }, 모든 수입이 { $multiplier }배가 돼요
bar-room = 빈자리
bar-room-tip = 생물이 { $residents }자리를 채웠고, { $room }자리가 남았어요.
pearls = 진주
exact-pearls = 진주 { $pearls }개
pearls-an-hour = 시간당 진주
bar-pearls-tip = 진주 { $pearls }개, 시간당 { $rate }개씩 늘어요. 아름다움이 진주를 키우고, 진주로는 특별한 집을 사요.
bar-unsaved = 저장 안 됨
click-through = 클릭 통과
click-through-tip = 클릭이 아래 창으로 통과하게 해요
click-through-stop = 클릭 통과 끄기
bar-go-to = { $zone } 보기
hide = 바다 숨기기
show = 바다 보이기
hide-tip = 바다를 숨기고 소리를 꺼요. 거품은 그대로 모여요. 트레이를 쓰거나 게임을 다시 실행하면 돌아와요.
tray-figures = 거품 { $bubbles }개 · 초당 +{ $bps }
tray-mute = 소리 끄기
close = 닫기
dismiss = 알림 닫기
stop = 그만두기

## The sea

sea-name = 바다. 왼쪽, 오른쪽 화살표 키로 집을 골라요.
thing-creature = 초당 { $bps } · 아름다움 { $beauty }
thing-house = 아름다움 { $beauty } · { $capacity }자리 중 { $residents }자리 입주
house-move = 옮기기
house-demolish = 허물기
house-demolish-for = 허물기 (+{ $refund })
site-build = 여기에 짓기 · 거품 { $price }
site-move = 여기로 옮기기
site-plan = 여기에 계획하기
site-special = 여기에 놓기
house-put-away = 보관하기
thing-planned = 계획한 집이에요. 살 수 있게 되면 지어져요.
thing-golden = 황금 { $creature }
zone-open = { $zone } 열기
zone-ready = 준비됐어요. 눌러서 여세요.

## Hints and notes

hint-fill-jar = 생물이 거품을 모아요. 항아리에 자리가 남았으니 상점에서 거품돌을 사 보세요.
hint-build-house = 항아리가 가득 찼어요. 거품을 모아 상점에서 집을 고르고, 바닥을 눌러 지어 보세요.
hint-see-beauty = 무엇을 들이든 아름다움이 늘고, 아름다움은 모든 수입을 올려요. 지금은 아름다움 { $beauty }, 수입 { $multiplier }. 계산표에서 확인해 보세요.
hint-placing = { PARTICLE($house, "을/를") } 놓을 빈칸을 누르세요. Esc나 오른쪽 클릭으로 취소할 수 있어요.
hint-dismiss = 도움말 그만 보기
note-away = 어서 오세요. 자리를 비운 { $time } 동안 거품 { $bubbles }개가 모였어요.
note-away-plan = 계획대로 { $count }개를 샀어요.
note-journal = 도감에 새로 올랐어요: { $name }
note-journal-several = 도감에 새로 올랐어요: { $name } 외 { $count }가지
note-moved = 새 바다에 오신 걸 환영해요. 이제 모든 수입에 { $multiplier } 배율이 붙어요.
note-copied = 이 쪽을 텍스트로 복사했어요.
undo-plan = 계획 바꾸기
note-zone-opened = { PARTICLE($zone, "을/를") } 열었어요.
undo = 되돌리기: { $what }
note-undone = 되돌렸어요: { $what }
undo-buy = { $item } 사기
undo-buy-several = { $item } ×{ $count } 사기
undo-build = { $house } 짓기
undo-open = { $zone } 열기
undo-release = { $creature } 놓아주기
undo-demolish = { $house } 허물기
undo-move = { $house } 옮기기
undo-replace = 바다 바꾸기
note-click-through = 이제 클릭이 통과해요. 구석의 금색 버튼을 누르면 돌아와요.
note-cannot-dock = 이 Wayland 데스크톱에서는 창이 자리를 정할 수 없어 일반 창으로 열었어요. 가장자리에 붙이려면 GNOME처럼 이를 허용하는 데스크톱과 XWayland가 필요해요.
note-no-channel = “blub-blub show” 같은 명령이 이 게임에 닿지 않아요. { $cause }

## Why not

refusal-too-dear = { $time } 기다리면 살 수 있어요
refusal-too-few-pearls = { $time } 뒤에 진주가 모여요
refusal-cell-planned = 여기에는 다른 집을 계획해 두었어요
refusal-already-planned = 이미 계획에 있어요
refusal-plan-full = 계획이 가득 찼어요
refusal-zone-closed = { PARTICLE($zone, "을/를") } 먼저 열어야 해요
refusal-needs-beauty = { $zone }의 아름다움이 { $more } 더 필요해요
refusal-no-room = { $room ->
    [0] 자리가 없어요. 이 구역에 집을 지으세요
   *[other] { $room }자리뿐이에요. 집을 더 지으세요
    }
refusal-zone-full = 이 구역은 가득 찼어요
refusal-no-free-cells = 이만한 빈칸이 없어요
refusal-belongs-in = { $zone }에만 놓을 수 있어요
refusal-sticks-out = 구역 밖으로 삐져나가요
refusal-cell-taken = 다른 집이 있는 자리예요
refusal-already-owned = 이미 가지고 있어요
refusal-none-owned = 하나도 없어요
refusal-last-creature = 마지막 생물은 놓아줄 수 없어요
refusal-would-evict = 생물 { $count }마리가 살 곳을 잃어요

## The shop

shop = 상점
shop-upgrades = 업그레이드
shop-most = 최대
shop-zone-heading = 빈자리 { $room } · 빈칸 { $cells } · 아름다움 { $beauty }
shop-locked-heading = 앞 구역이 충분히 아름다워지면 거품을 내고 열 수 있어요.
shop-upgrades-heading = 한 번씩만 살 수 있어요. 지금 수입 배율은 { $multiplier }
shop-zone-brings = 새로운 생물과 집 { $kinds }종
shop-size = { $columns }×{ $rows }칸
shop-upgrade-effect = 모든 수입 { $multiplier }
shop-gain-tip = 모든 배율을 계산하면 초당 거품이 { $bps }개 늘어요
shop-beauty-tip = 아름다움이 { $beauty } 늘어요
shop-room-tip = 생물이 지낼 자리가 { $room }개 늘어요
shop-ready = 지금 살 수 있어요
shop-ready-creature = 지금 살 수 있어요 (×{ $count })
shop-ready-house = 누른 다음 지을 칸을 고르세요
shop-buy = { $item } 사기
shop-build = { $house } 짓기
shop-release = { $creature } 놓아주기
shop-release-tip = { PARTICLE($creature, "을/를") } 하나 놓아주고 거품 { $refund }개를 돌려받아요
shop-promise = 거품을 { $bubbles }개 더 모으면 새로운 것이 나타나요.
shop-plan = 계획 ({ $count })
shop-plan-item = { $item } 계획하기
shop-plan-tip = 계획에 넣어요. 자리를 비운 동안에도, 살 수 있게 되면 바로 사요.
shop-planned = 계획 { $count }
shop-ready-stored = { $count }채 보관 중: 누르고 자리를 고르세요
plan = 계획
plan-empty = 아직 계획이 없어요. 상점에서 가격 옆의 목록 버튼을 눌러 보세요. 자리를 비운 동안에도 거품이 모이는 대로 차례차례 사요.
plan-summary = 게임을 켜 두면 { $time } 뒤에 끝나요.
plan-some-stuck = { $time } 뒤면 막힌 { $stuck }개만 남아요. 막힌 항목에는 그때도 모자랄 것이 적혀 있어요.
undo-moving = 이사
shop-place = 놓기
plan-all-stuck = 모든 항목이 막혀 있어요. 조건이 갖춰지면 바로 사요.
plan-done-in = { $time } 뒤에 끝나요
plan-cell = { $column }열 { $row }행
plan-first = { PARTICLE($item, "을/를") } 맨 먼저 사기
plan-sooner = { PARTICLE($item, "을/를") } 더 먼저 사기
plan-later = { PARTICLE($item, "을/를") } 더 나중에 사기
plan-remove = { PARTICLE($item, "을/를") } 계획에서 빼기
plan-clear = 계획 비우기
plan-lay = 지난 바다 그대로 계획하기
moving = 이사
moving-heading = 더 넓은 바다에서, 영구 배율을 받고 다시 시작해요.
moving-about = 언젠가 이 바다를 떠나 새 바다로 갈 수 있어요. 지금까지의 바다가 거품을 많이 모았을수록 다음 바다의 수입이 커져요. 처음 세 번은 이사할 때마다 모든 구역이 한 열씩 넓어져요.
moving-after = 이사한 뒤
moving-multiplier = 이사 배율
moving-columns = 구역별 가로 칸 수
moving-stays = 진주, 도감, 설정은 그대로이고 특별한 집은 보관돼요. 계획은 사라지지만 이 바다를 한 번에 다시 계획할 수 있고, 이사 전에 자동으로 백업돼요. 오래 머물수록 배율이 커져요.
moving-ask = 이사하기…
moving-question = 이 바다를 떠날까요?
moving-confirm = 네, 이사할래요
journal = 도감
journal-visitors = 손님 ({ $seen }/{ $all })
journal-unseen = 아직 못 봤어요
journal-later = 바다가 자라면 상점에 나타나요.
journal-visits = { $visits }회 방문 · 첫 방문 { $time } 전
journal-golden = { $zone } · 황금빛 발견

## The inspector

inspector = 계산표
zone = 구역
total = 합계
beauty = 아름다움
base-bps = 기본 수입
beauty-multiplier = 아름다움 배율
upgrade-multiplier = 업그레이드 배율
inspector-steps = 초당 거품 = 기본 수입 × 아름다움 배율 × 업그레이드 배율 × 이사 배율
inspector-step = 단계
inspector-sum = 계산
inspector-result = 결과
inspector-root = 아름다움의 제곱근
inspector-bps = 초당 거품
inspector-zones = 구역별
inspector-residents = 입주 / 정원
inspector-free-cells = 빈칸
inspector-pays = 배율 적용 수입
inspector-kinds = 종류별
inspector-kind = 종류
inspector-kind-beauty = 수 × 개별 값 = 아름다움
inspector-kind-bps = 수 × 개별 값 = 기본 수입
inspector-upgrade = 업그레이드
inspector-owned = 보유
inspector-counts-as = 적용 배율
inspector-product = 누적 배율
inspector-yes = 있음
inspector-not-yet = 아직 없음
inspector-rounded = 숫자는 반올림해서 보여 주지만, 게임은 모든 자릿수를 그대로 써요.
inspector-count = 수
inspector-sums = 계산
inspector-best = 추천 구매
inspector-what-if = 만약에
inspector-plots = 그래프
inspector-time-away = 자리 비움
inspector-copy = 텍스트로 복사
inspector-csv = CSV로 저장…
best-help = 본전을 빨리 뽑는 순서예요. 늘어나는 아름다움도 셈에 넣었어요. 자리가 없는 구역의 생물은 집과 함께 계산해요.
best-with-house = { $house } + { $creature } ×{ $count }
best-purchase = 살 것
best-cost = 값
best-gain = 수입 증가
best-payback = 본전까지
best-payback-secs = 본전까지 (초)
best-wait = 살 수 있을 때까지
best-now = 지금
what-if-step = 단위
what-if-reset = 처음대로
what-if-more = { $item } 늘리기
what-if-fewer = { $item } 줄이기
what-if-now = 지금
what-if-then = 바꾸면
what-if-change = 차이
what-if-help = 복사본이에요. 여기서 바꿔도 내 바다는 그대로예요.
what-if-costs = 거품 { $bubbles }개가 들어요.
what-if-refunds = 거품 { $bubbles }개를 돌려받아요.
what-if-pays-back = { $time } 만에 본전을 뽑아요.
what-if-pearls = 진주 { $pearls }개가 들어요.
what-if-crowded = { $zone }에 다 들어가지 않아요.
plots-ago = { $time } 전
plots-curve = 아름다움에 따른 배율
plots-here = 지금 여기: { $beauty } → { $multiplier }
plots-time = 시각 (UTC)
away-question = { $hours }시간 자리를 비우면
away-shorter = 한 시간 줄이기
away-longer = 한 시간 늘리기
away-closed = 게임을 끄면
away-running = 켜 두면
away-bubbles = 모이는 거품
away-pearls = 자라는 진주
away-bought = 계획 구매 횟수
away-balance = 돌아왔을 때의 거품
away-bps = 돌아왔을 때의 초당 거품
inspector-away = 게임을 끄거나 컴퓨터가 잠든 동안에는 최대 { $limit }까지 { $percent }%의 속도로 모여요. 숨겨 둔 바다는 켜 둔 것과 같아요.
inspector-measuring = 프로그램 사용량을 재는 중…
inspector-cost = 초당 { $fps }프레임 · 프레임당 { $frame }ms · 코어 하나의 { $cpu }% · 메모리 { $memory }MB

## Settings

settings = 설정
on = 켜기
off = 끄기
settings-language = 언어
settings-system = 시스템
settings-edge = 화면 위치
settings-top = 위
settings-bottom = 아래
settings-height = 높이
settings-general = 일반
settings-place = 자리
settings-manners = 방해 줄이기
settings-monitor = 모니터
settings-main-monitor = 주 모니터
settings-unplugged = { $monitor } 연결 안 됨
settings-width = 너비
settings-align = 정렬
settings-left = 왼쪽
settings-centre = 가운데
settings-right = 오른쪽
settings-reserve = 자리 비워 두기
settings-reserve-help = 최대화한 창이 바다 앞에서 멈춰요
settings-defaults = 기본값
settings-reset = 창 설정 되돌리기
settings-click-through-help = 클릭이 아래 창에 닿아요
settings-fade = 가리키면 흐려지기
settings-fade-help = 클릭 통과가 켜져 있을 때만요
settings-opacity = 불투명도
settings-no-compositor = 컴포지터가 있어야 하는데, 지금은 없어요.
settings-opaque = 배경 채우기
settings-opaque-help = 투명한 곳이 검게 보일 때 써요
settings-fullscreen = 전체 화면일 때 숨기기
settings-fullscreen-help = 다른 창이 이 모니터를 채운 동안요
settings-captures = 화면 캡처에서 빼기
settings-captures-help = 따르지 않는 녹화 프로그램도 있어요
settings-no-captures = 이 데스크톱에서는 안 돼요. 공유 전에 바다를 숨기세요.
settings-meeting = 회의할 때
settings-sound = 소리
settings-log-in = 로그인할 때 시작
settings-log-in-help = 로그인하면 바다가 열려요
settings-menu = 앱 메뉴에 넣기
settings-menu-help = 프로그램 목록에 나타나요
settings-save = 저장 파일
settings-light = 빛
settings-light-clock = 시간 따라
settings-light-day = 늘 낮
settings-light-night = 늘 밤
settings-motion = 움직임
settings-motion-full = 보통
settings-motion-reduced = 줄이기
settings-frame-cap = 초당 프레임 상한
settings-automatic = 자동
settings-picture = 사진
settings-postcard = 엽서로 저장…
settings-your-sea = 내 바다
settings-export = 내보내기…
settings-import = 가져오기…
settings-new-sea = 새로 시작…
settings-folder = 저장 위치
settings-version = Blub Blub { $version }
settings-quit = 저장하고 끝내기

## Export and import

export-title = 바다 내보내기
import-title = 바다 가져오기
postcard-title = 엽서로 저장
postcard-greeting = 내 바다에서 보내는 인사
postcard-figures = 생물 { $residents }마리 · 아름다움 { $beauty }
dialog-pictures = PNG 그림
note-postcard = 엽서를 { $file } 파일로 저장했어요.
dialog-saves = Blub Blub 저장 파일
dialog-all = 모든 파일
dialog-tables = CSV 표
table-title = 이 쪽 내보내기
note-table = 이 쪽을 { $file } 파일로 저장했어요.
backup-move = 이사하기 전
chooser-up = 상위 폴더
chooser-name = 파일 이름 또는 경로
chooser-save = 저장
chooser-import = 열기
chooser-replace = 덮어쓰기
chooser-exists = { $file } 파일이 이미 있어요.
compare-title = 바다를 바꿀까요?
compare-present = 지금 바다
compare-new-sea = 새 바다
compare-zones = 열린 구역
compare-houses = 집
compare-creatures = 생물
compare-bps = 초당 거품
compare-bubbles = 거품
compare-saved = 저장 시각
compare-now = 방금
compare-backup-name = 백업
drop-invitation = 저장 파일을 놓으면 내 바다와 비교해요
note-drop-one = 저장 파일은 한 번에 하나만 놓아 주세요.
compare-backup = 지금 바다는 바꾸기 전에 자동으로 백업돼요.
compare-replace = 바다 바꾸기
compare-keep = 그대로 두기
note-dialog-open = 파일 선택 창이 이미 열려 있어요.
note-exported = 바다를 { $file } 파일로 내보냈어요.
note-export-failed = { $file } 파일을 쓰지 못했어요. { $cause }
note-import-failed = { $file } 파일을 가져오지 못했어요. { $cause } 바다는 그대로예요.
note-replaced = 바다를 바꿨어요. 위쪽 막대의 굽은 화살표를 누르면 이전 바다로 돌아가요.
note-replaced-after = 바다를 바꾸고, 그동안 모인 거품 { $bubbles }개도 받았어요. 위쪽 막대의 굽은 화살표를 누르면 이전 바다로 돌아가요.
note-replace-failed = 백업이나 교체에 실패해서 바다는 그대로예요. { $cause }
note-restore-failed = 백업을 읽지 못했어요. { $cause } 바다는 그대로예요.
backups = 백업
backups-help = 최근 것부터예요. 확인하기 전에는 아무것도 바뀌지 않아요.
backups-none = 아직 없어요.
backup-figures = 구역 { $zones }개 · +{ $bps }/초
backup-unreadable = 읽을 수 없어요
backup-preview = 미리 보기
backup-preview-of = { $date } 백업 미리 보기 ({ $reason })
backup-timed = 자동
backup-import = 가져오기 전
backup-restore = 복원하기 전
backup-reset = 새로 시작하기 전
backup-undo = 되돌리기 전
backup-mend = 고치기 전
backup-migration = 업데이트 전
backup-overwrite = 폴더에서 발견

## Trouble with files

note-unsaved = 바다가 저장되지 않고 있어요. { $cause } 설정에서 내보낼 수는 있어요.
note-saving-again = 바다가 다시 저장되고 있어요.
note-settings-unsaved = 설정을 저장하지 못했어요. { $cause }
write-protected = 이 버전이 덮어쓰면 안 되는 저장 파일이 데이터 폴더에 있어요.
trouble-set-aside = 저장 파일을 읽지 못했어요. { $cause } 그 파일은 { $file } 이름으로 남겨 뒀어요.
trouble-untouched = 저장 파일을 읽지 못했어요. { $cause } 파일은 그대로 두었고, 그래서 아무것도 저장되지 않아요.
trouble-loaded-backup = { $time } 전에 저장한, 가장 최근의 온전한 백업을 열었어요.
trouble-no-backup = 온전한 백업이 없어서 새 바다로 시작해요.
trouble-damaged-backups = 손상된 백업 { $count }개는 건너뛰고 그대로 두었어요.
trouble-crashed = 지난번에 게임에 오류가 있었어요. 마지막 저장은 온전해요. 보고서: { $file }
trouble-settings = settings.json 파일을 읽지 못해서 기본 설정을 써요.
trouble-settings-fields = 다음 설정은 알 수 없는 값이라 기본값을 써요: { $fields }
io-not-found = 그런 파일이나 폴더가 없어요.
io-denied = 접근 권한이 없어요.
io-full = 디스크가 가득 찼어요.
io-folder = 파일이 있어야 할 자리에 폴더가 있어요.
io-other = 시스템 오류: { $detail }.
read-too-large = 파일이 너무 커요. { $limit } MiB까지 읽을 수 있어요.
read-too-deep = 내용이 { $limit }단계보다 깊게 중첩되어 있어요.
read-empty = 파일이 비어 있어요.
read-not-text = UTF-8이나 UTF-16 텍스트가 아니에요.
read-cut-short = 파일이 중간에 잘려 있어요.
read-not-a-save = Blub Blub 저장 파일이 아니에요. “format”: “blub-blub-save” 항목이 없어요.
read-newer = 더 새로운 Blub Blub에서 만든 파일이에요(형식 버전 { $version }). 게임을 업데이트하면 열 수 있어요.
read-syntax = { $line }번째 줄 { $column }번째 글자가 올바른 JSON이 아니에요.
read-syntax-in = “{ $field }” 값이 잘못되었거나 무한대예요({ $line }번째 줄 { $column }번째 글자).
field-missing = “{ $field }” 항목이 없어요.
field-repeated = “{ $field }” 항목이 두 번 나와요.
field-not-a-number = “{ $field }” 값은 따옴표 없는 숫자여야 해요.
field-not-whole = “{ $field }” 값은 정수여야 해요.
field-negative = “{ $field }” 값은 음수일 수 없어요.
field-under = “{ $field }” 값은 { $limit } 이상이어야 해요.
field-over = “{ $field }” 값은 { $limit } 이하여야 해요.
field-too-many = “{ $field }” 항목이 { $limit }개를 넘어요.
field-not-text = “{ $field }” 값은 따옴표로 묶은 글자여야 해요.
field-too-long = “{ $field }” 값이 { $limit }바이트보다 길어요.
mend-put-away = 고침: 자리가 없는 { $house } { $count }채를 보관해 두었어요.
field-not-a-list = “{ $field }” 값은 목록이어야 해요.
field-not-an-object = “{ $field }” 값은 객체여야 해요.
mend-zones = 고침: 열린 구역 수를 { $stated }개에서 { $open }개로 맞췄어요.
mend-upgrade = 고침: { PARTICLE($upgrade, "이/가") } 여러 번 적혀 있어 한 번만 셌어요.
mend-moved = 고침: 겹치거나 삐져나간 { $house } { $count }채를 빈칸으로 옮겼어요.
mend-refunded = 고침: 자리가 없는 { $item } { $count }개의 값으로 거품 { $bubbles }개를 돌려드렸어요.
mend-given-house = 고침: 처음에 받는 { PARTICLE($house, "을/를") } 놓아 드렸어요.
mend-given-creatures = 고침: 생물이 하나도 없어서 처음에 받는 생물을 넣어 드렸어요.
mend-unknown = 이 버전이 모르는 항목 { $count }개는 파일에 그대로 남겨 둬요: { $ids }

## Time

time-seconds = { $seconds }초
time-minutes = { $seconds ->
    [0] { $minutes }분
   *[other] { $minutes }분 { $seconds }초
    }
time-hours = { $minutes ->
    [0] { $hours }시간
   *[other] { $hours }시간 { $minutes }분
    }
time-days = { $hours ->
    [0] { $days }일
   *[other] { $days }일 { $hours }시간
    }
time-over-a-year = 1년 넘게
date = { $year }년 { $month }월 { $day }일 { $time }

## When no window opens

start-no-display = 창을 띄울 디스플레이가 없어요. 데스크톱에서 실행하거나 DISPLAY 또는 WAYLAND_DISPLAY를 설정하세요.
start-no-libraries = 다음 라이브러리가 없어요: { $files }. Debian이나 Ubuntu에서는: sudo apt install { $packages }
start-no-graphics = { $system ->
    [linux] OpenGL 2가 필요해요. 그래픽 드라이버나 Mesa를 설치하세요. Debian이나 Ubuntu에서는: sudo apt install libgl1 libegl1 libgl1-mesa-dri ({ $detail })
   *[other] OpenGL 2가 필요해요. 그래픽 드라이버를 설치하거나 업데이트하세요. ({ $detail })
    }

## The arcade

read-not-json = JSON 파일이 아니에요.
read-unexpected = 내용이 올바르지 않아요({ $detail }).
shelf-unread = 오락실의 { $file } 파일을 읽지 못했어요.
shelf-set-aside = { $file } 파일로 따로 보관했어요.
shelf-untouched = 파일은 그대로 두었어요.
shelf-loaded-copy = 대신 예비 사본을 불러왔어요.
shelf-unwritten = 오락실의 { $file } 파일을 저장하지 못했어요. { $cause }
shelf-protected = 더 새로운 Blub Blub에서 만든 파일이 있어요.
arcade = 오락실
arcade-line = 잠깐 쉬어 가요. 바다는 그동안에도 거품을 모아요.
arcade-sound-on = 소리 켜기
arcade-score = 점수
arcade-best = 최고 점수
arcade-best-is = 최고 점수: { $score }
arcade-new-best = 최고 점수를 새로 세웠어요!
arcade-all-games = 게임 목록
arcade-pause = 일시 정지
arcade-paused = 일시 정지
arcade-play = 시작
arcade-resume = 계속하기
arcade-restart = 처음부터
arcade-help = 게임 방법
arcade-over = 게임 끝
arcade-again = 다시 하기
arcade-watch = 다시 보기
arcade-end-replay = 그만 보기

## Brick Breaker

bricks = 벽돌 깨기
bricks-line = 게와 진주로 바다 유리 벽 여섯 개를 깨요.
bricks-help-move = 아무 곳이나 끌거나 방향키를 눌러 받침을 움직여요.
bricks-help-launch = 클릭이나 탭, 스페이스로 공을 쏴요. 받침 끝에 맞으면 비스듬히 날아가요.
bricks-help-tough = 점의 수만큼 더 맞혀야 깨져요.
bricks-help-steel = 강철은 안 깨져요. 나머지를 모두 깨요.
bricks-help-bomb = 폭탄은 상하좌우 벽돌도 함께 깨요.
bricks-help-capsules = 캡슐을 받아요. W 넓게, S 느리게, P 관통, M 공 추가. 빨간 N은 좁아지니 피해요.
bricks-stage = { $stage } / { $stages } 단계
bricks-drag = 아무 곳이나 끌거나 방향키를 눌러요
bricks-launch = 클릭하거나 스페이스를 눌러 발사
bricks-wide = 넓은 받침
bricks-shrink = 좁은 받침
bricks-slow = 느린 공
bricks-pierce = 관통하는 공
bricks-multi = 공 추가
bricks-returned = 공이 맴돌아서 되돌렸어요
bricks-cleared = { $stage }단계 성공!
bricks-faster = 다음 공은 조금 더 빨라요.
bricks-go-on = 클릭하거나 스페이스를 눌러 계속
bricks-reached = { $stage }단계까지 갔어요.
bricks-won = 모두 깼어요!
bricks-won-line = 모든 벽을 허물었어요.

## Fruit Spinner

spinner = 과일 스피너
spinner-line = 빙글빙글 도는 과일을 맞춰 주스를 만들어요.
spinner-help-shoot = 겨눠서 클릭하거나, 끌었다 놓아요. 방향키와 스페이스도 돼요. 과일은 벽에 튕겨요.
spinner-help-match = 같은 과일이 셋 이상 모이면, 거기 매달린 과일까지 주스가 돼요.
spinner-help-spin = 가장자리를 맞히면 덩어리가 돌아요.
spinner-help-chances = 못 맞추면 기회가 하나 줄어요. 기회가 없으면 과일이 더 날아와요.
spinner-help-end = 모두 없애면 다음 레벨로 가요. 과일이 벽이나 발사대에 닿으면 끝나요.
spinner-level = 레벨 { $level }
spinner-next = 다음
spinner-chances = 기회
spinner-cups = 만든 주스 { $cups }잔
spinner-aim = 겨눈 뒤 클릭하거나 스페이스를 눌러요
spinner-thumb = 여기서 밀어 겨누고, 손을 떼어 쏴요.
spinner-wave = 과일이 더 날아와요!
spinner-cleared = 레벨 { $level } 성공!
spinner-reached = 레벨 { $level }에서 과일이 벽이나 발사대에 닿았어요.
arcade-previous = 이전 쪽
arcade-next = 다음 쪽

## Seam Racer

racer = 재봉 레이서
racer-line = 재봉선을 따라 재봉틀을 몰며 내 고스트와 겨뤄요.
racer-official = 공식 트랙
racer-own = 내 트랙
racer-none = 나만의 트랙을 그리거나 파일에서 가져와 보세요.
racer-new = 새 트랙
racer-import = 가져오기…
racer-export = 내보내기…
racer-edit = 편집
racer-continue = 이어서 편집
racer-copy = 복사해서 편집
racer-draft = 저장 전 초안
racer-delete = 삭제
racer-delete-title = 이 트랙을 삭제할까요?
racer-delete-line = 초안과 최고 기록도 함께 사라지고, 되돌릴 수 없어요.
racer-delete-yes = 삭제하기
racer-keep = 그대로 두기
racer-race = 출발
racer-length = 길이 { $length }
racer-no-best = 아직 기록이 없어요
racer-best = 최고 { $time }
racer-ghost-on = 고스트 켜짐
racer-ghost-off = 고스트 꺼짐
racer-ghost-stale = 트랙이 바뀌어 고스트가 없어요
racer-beginner = 입문
racer-normal = 보통
racer-expert = 숙련
racer-master = 달인
racer-thimble = 골무
racer-autopilot = 엄마 찬스
racer-gear = 기어
racer-risk = 위험
racer-risk-high = 손가락 조심!
racer-perfect = 완벽
racer-good = 좋아요
racer-off-seam = 선 이탈
racer-tear = 찢어져요
racer-use = 사용
racer-drift = 드리프트
racer-go = 출발!
racer-keys = 좌우: 방향 · 위아래: 기어 · Shift: 드리프트 · 스페이스: 아이템 · R: 처음부터
racer-upright = 화면을 돌리거나 창을 가로로 넓혀야 달릴 수 있어요.
racer-to-tracks = 트랙 목록으로
racer-to-editor = 편집기로
racer-yelp-1 = 아야!
racer-yelp-2 = 꺅!
racer-yelp-3 = 내 손가락!
racer-scolding = 선을 잘 봐야지!
racer-penalty = { $words }  +{ $secs }초
racer-helping = 엄마가 해 줄게.
racer-record = 신기록!
racer-unrecorded = 시험 주행: 기록 안 됨
racer-accuracy = 정확도 { $share }% × 0.6
racer-perfect-rate = 완벽 비율 { $share }% × 0.4
racer-injuries = 부상 { $count }번
racer-resets = 엄마가 되돌림 { $count }번
racer-score-next = 점수({ $grade } 등급은 { $score }점부터)
racer-run-time = 주행 시간
racer-off-seam-time = 선 이탈
racer-again = 다시 달리기
racer-next = 다음
racer-got-it = 알겠어요
racer-help-steer = 재봉틀은 멈추지 않아요. 좌우 방향키나 A, D로 보라색 선을 따라가요. 짧게 누르면 살짝 돌아요.
racer-help-gears = 위아래 방향키나 W, S로 기어를 바꿔요. 낮은 기어일수록 급하게 돌 수 있어요.
racer-help-drift = Shift를 누르고 있으면 드리프트로 급커브를 빠르게 돌아요.
racer-help-risk = 3~5단에서 급하게 돌면 위험이 쌓여요. 가득 차면 손가락을 찔려 2초를 잃어요.
racer-help-thimble = 아이템을 지나며 주운 뒤 스페이스로 써요. 골무는 4.5초 동안 손가락을 지켜 줘요.
racer-help-autopilot = 엄마 찬스를 쓰면 엄마가 3초쯤 대신 바느질해 줘요.
racer-help-reset = 밝은 띠를 벗어난 시간은 1.5배로 계산돼요. 너무 멀리 가면 엄마가 되돌려 놓고 3초가 더해져요.
racer-help-grade = 바느질이 반듯할수록 등급이 높아요. 기록은 등급을 먼저, 그다음 시간을 봐요.
racer-sensitivity = 조향 감도
racer-sensitivity-line = 짧게 눌렀을 때 도는 정도예요. 계속 누를 때는 어느 값에서나 똑같이 돌아요.
racer-music = 음악
racer-touch = 터치 버튼 항상 표시
racer-export-title = 트랙 내보내기
racer-import-title = 트랙 가져오기
racer-exported = 트랙을 { $file } 파일로 내보냈어요.
racer-imported = { $file } 파일을 내 트랙에 넣었어요.
racer-imported-draft = { $file } 파일은 이대로는 달릴 수 없어서, 고칠 수 있게 내 트랙에 초안으로 넣었어요.
racer-import-failed = { $file } 파일을 가져오지 못했어요. { $cause }
dialog-tracks = 재봉 레이서 트랙
read-not-a-track = 트랙 파일이 아니에요. “path” 항목이 없어요.
field-not-like = “{ $field }” 값은 이런 꼴이어야 해요: { $form }.
track-unnamed = 이름 없는 트랙
track-warm-up = 몸풀기 곡선
track-heart = 하트
track-cat = 고양이
track-t-shirt = 티셔츠
track-flower-button = 꽃단추
track-star = 별
track-fish = 물고기
track-bow-tie = 나비넥타이
track-sock = 양말
track-bobbin-ring = 보빈 서킷
track-silk-road = 비단길
track-purl-park = 뜨개 공원
track-needle-eye = 바늘귀
track-tangle = 엉킨 실
track-zigzag-ridge = 지그재그 능선
fabric-cotton = 면
fabric-cotton-line = 고르고 무난해요.
fabric-denim = 데님
fabric-denim-line = 느리지만 잘 잡히고, 훨씬 안전해요.
fabric-silk = 실크
fabric-silk-line = 가장 빠르지만 미끄럽고 위험해요.
fabric-knit = 니트
fabric-knit-line = 늘어나서 한 박자 늦게 돌아요.
fabric-wool = 모직
fabric-wool-line = 조금 느리고 손가락에 순해요.
fabric-felt = 펠트
fabric-felt-line = 가장 빨리 돌고, 조금 느려요.
fabric-satin = 새틴
fabric-satin-line = 빠르고 매끄럽지만 조금 위험해요.
fabric-leather = 가죽
fabric-leather-line = 가장 느리지만 안정적이고 안전해요.

## The track editor

flaw-points = 경로의 점이 { $count }개뿐이에요. { $least }개는 있어야 해요.
flaw-length = 지금 길이: { $length }. { $least }~{ $most } 사이여야 해요.
flaw-length-odd = 지금 길이: { $length }. { $least }~{ $most } 사이가 달리기 좋아요.
flaw-radius = 너무 급한 커브가 있어요(반지름 { $radius }, 최소 { $least }). 둥글게 다듬어 주세요.
flaw-radius-tight = 급한 커브가 있어요(반지름 { $radius }). { $least } 이상이면 더 쉬워요.
flaw-approach = 선이 너무 가깝게 되돌아와요(간격 { $apart }). 커브를 더 넓혀 주세요.
flaw-approach-near = 선끼리 가깝게 지나가서(간격 { $apart }) 헷갈릴 수 있어요.
flaw-item-count = 아이템이 { $count }개예요. { $most }개까지 놓을 수 있어요.
flaw-item-beyond = { $number }번 아이템이 선의 끝을 벗어났어요.
flaw-item-out = { $number }번 아이템이 선에서 너무 멀어요.
flaw-gap = 두 구간 사이의 틈({ $gap })을 직선으로 이었어요.
flaw-assumed = “{ $field }” 값이 없거나 알 수 없어서 다음 값을 써요: { $value }.
flaw-left-out = “{ $field }” 값을 알 수 없어서 그 아이템은 뺐어요.
editor-canvas = 천
editor-name = 트랙 이름
editor-undo = 실행 취소
editor-redo = 다시 실행
editor-saved = 저장됨
editor-kept = 초안으로 보관 중
editor-test = 시험 주행
editor-save = 저장
editor-pen = 그리기
editor-eraser = 지우기
editor-hand = 천 옮기기
editor-zoom-in = 확대
editor-zoom-out = 축소
editor-fit = 전체 보기
editor-shorter = 더 짧게
editor-longer = 더 길게
editor-rescale = 길이 { $length }에 맞추기
editor-round = 모서리 다듬기
editor-reverse = 방향 뒤집기
editor-start = 출발
editor-hint-begin = 끌어서 재봉선을 그려요. 시작점 가까이에서 끝내면 한 바퀴가 돼요.
editor-hint-pen = 끝점에서 그리면 이어지고, 두 끝점 사이를 그리면 연결돼요.
editor-hint-eraser = 선이나 아이템 위를 끌어서 지워요.
editor-hint-item = 선 가까이를 눌러 아이템을 놓아요. 아이템을 누르면 없어져요.
editor-hint-hand = 끌어서 천을 옮기고 스크롤로 확대해요. 오른쪽 버튼은 어느 도구에서나 천을 옮겨요.
editor-empty = 아직 그린 것이 없어요.
editor-ready = 달릴 준비가 됐어요.
editor-pieces = 선이 { $count }조각이에요. 끝점끼리 잇거나 하나만 남기고 지워 주세요.
editor-displaced = 편집 때문에 아이템 { $count }개의 자리가 바뀌어요. 새 자리를 확정하거나 아이템을 지워 주세요.
editor-confirm = 새 자리 확정
editor-more = 그 밖에 { $count }개.
