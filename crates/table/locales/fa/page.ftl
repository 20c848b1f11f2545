## The toolbar

carcassonne = کارکاسون
undo = واگرد
redo = ازنو
hint = راهنمایی
games = بازی‌ها
new = تازه
open = باز کردن
save = ذخیره
players = بازیکنان
rules = قواعد
language = زبان
# A raised dot would be read as a zero.
separator = {"، "}

## The board

board = صفحهٔ بازی. کلیدهای جهت خانه را انتخاب می‌کنند، R کاشی را می‌چرخاند، Enter آن را می‌گذارد و I وارسی می‌کند.
cell = {"\u2066"}({ $x },{"\u200E"} { $y }){"\u2069"}
held-by = { $count ->
        [one] در دست
       *[other] مشترک میان
    } { $names }
open-cells = خانه‌های باز
open-cell = { $count ->
        [0] خانهٔ مرده
       *[other] خانهٔ
    } { $cell }
would-fit = { $count ->
        [0] هیچ کاشی باقی‌مانده‌ای به آن نمی‌خورد.
       *[other] { $count } کاشی باقی‌مانده به آن می‌خورد.
    }
more-kinds = و { $count } نوع دیگر
zoom-in = بزرگ‌نمایی
zoom-out = کوچک‌نمایی
fit = نمایش همهٔ صفحه
better-mark = بهتر
turn = نوبت
turn-of-turns = نوبت { $turn } از { $turns }
pause = مکث
play-back = پخش
previous-turn = نوبت قبل
next-turn = نوبت بعد

## The bar under the board

this-turn = این نوبت
addressed = { $name }، { $request }
place-tile = کاشی‌تان را بگذارید
place-second = کاشی دوم را بگذارید
go-on = ادامه دهید
choose-cell = { $count ->
        [1] خانهٔ نشان‌دار را انتخاب کنید.
       *[other] یکی از { $count } خانهٔ نشان‌دار را انتخاب کنید.
    }
choose-tile = یکی از { $count } کاشی نشان‌دار را انتخاب کنید.
previewing = در { $cell }: { $ways ->
        [1] فقط به یک شکل می‌خورد
       *[other] چرخش { $step } از { $ways }
    }.
wrong-tile = کاشی اشتباه
next-cell = خانهٔ بعد
next-tile = کاشی بعد
rotate = چرخاندن
place = گذاشتن
which-tile = { $name } کدام کاشی را کشید؟
pick-from-left = آن را از کاشی‌های باقی‌مانده انتخاب کنید.
how-to-correct = برای اصلاح یک نوبت، آن را در گزارش بزنید.
shuffle-rest = بُر زدن بقیه
end-and-score = پایان و شمارش
pick-tile = انتخاب کاشی
opening = وضعیت آغازین
start-tile = کاشی آغاز
turn-among = نوبت { $turn } از { $turns }
correct-turn = اصلاح این نوبت
correct-last = اصلاح نوبت آخر
play-on-here = ادامه از اینجا
to-end = به پایان
back-to-game = بازگشت به بازی
winners = { $names } { $count ->
        [one] برنده شد
       *[other] با هم برنده شدند
    }
final-score = نتیجهٔ نهایی { $scores }
score-sheet = برگهٔ امتیاز
play-again = بازی دوباره
thinking = { $name } فکر می‌کند
left-after-this = پس از این { $count } کاشی می‌ماند
hinting = در جست‌وجوی حرکتی خوب…
hint-is = راهنمایی: { $move }.

## The players and the tabs

in-hand = { $label } در دست: { $count }
projected = امتیاز، اگر بازی همین حالا تمام شود
if-it-ended = اگر تمام شود:
has-left = رفته است
score-track = مسیر امتیاز
details = جزئیات
result = نتیجه
log = گزارش
tiles = کاشی‌ها
tiles-left = { $count } مانده
review = بررسی
log-empty = هر نوبت اینجا ثبت می‌شود. اگر بازی برایتان تازه است، «قواعد» را ببینید.
show-turn = نمایش این نوبت
final-scoring = امتیازشماری پایانی
stack = { $name }: { $label }، { $copies } مانده
total = جمع
farms = مزرعه‌ها
also-scored = دیگر امتیازهای پایانی

## The review

review-about = بررسی، هر حرکت را با بهترین حرکتی که رایانه می‌یابد می‌سنجد و نمودار شانس همه را می‌کشد.
review-game = بررسی بازی
review-new = بررسی نوبت‌های تازه
reviewing = بررسی نوبت { $turn } از { $turns }
reviewed-in-part = فقط { $count } نوبت از { $turns } نوبت بررسی شده است.
chances = شانس بُرد
chart = شانس بُرد هر بازیکن، نوبت به نوبت
loss-points = { $points } امتیاز
loss-chance = { $chance } از شانس بُرد
loss-both = { $points } امتیاز و { $chance } از شانس بُرد
verdict-loses = نوبت { $turn }: { $name } { $loss } از دست می‌دهد
verdict-best = نوبت { $turn }: { $name } بهترین حرکت را می‌یابد
slip = سپس { $name } { $loss } از دست می‌دهد. بهتر: { $better }.
played = بازی‌شده
better = بهتر
try-it = آن را در برابر رایانه بیازمایید
costliest = پرهزینه‌ترین تصمیم‌ها
it-loses = { $loss } از دست می‌رود
turn-number = نوبت { $turn }
report = دقت { $accuracy }، بخت در کشیدن { $luck } امتیاز

## Notices

dismiss = بستن پیام
correcting = این نوبت را همان‌طور که بازی شد وارد کنید. { $count } نوبت بعدی به دنبالش می‌آید.
drop-them = حذف آن‌ها
branch = یک شاخه
back-to-original = بازگشت به بازی اصلی
no-answer = میز پاسخ نمی‌دهد
server-lost = میز پاسخ نمی‌دهد. برای ادامه آن را با «carcassonne play» دوباره راه بیندازید
kernel-lost = هستهٔ دفترچه مشغول است یا از کار افتاده
other-game = اکنون بازی دیگری روی میز است

## Setting up

close = بستن
cancel = انصراف
back = بازگشت
done = تأیید
welcome = کاشی بچینید، جاده و شهر و دشت بگیرید و بیشترین امتیاز را جمع کنید. میز هر حرکت مجاز را نشانتان می‌دهد.
new-game = بازی تازه
last-game = ادامهٔ آخرین بازی
start = شروع بازی
person = انسان
computer = رایانه: { $level }
name-of-player = نام بازیکن { $seat }
who-plays = چه کسی در جایگاه { $seat } بازی می‌کند
remove-player = حذف بازیکن { $seat }
add-player = افزودن بازیکن
expansions = افزونه‌ها
options-of = گزینه‌های «{ $title }»
manner = نوع بازی
referee = حالت داور
referee-about = روی میز واقعی: هر کاشیِ کشیده‌شده را انتخاب می‌کنید و امتیازها اینجا شمرده می‌شود.
more-options = مجموعهٔ قواعد، بذر و گزینه‌ها
seed = بذر
seed-random = تصادفی
points = امتیازها
not-a-count = «{ $label }» باید عددی صحیح از ۰ تا { $most } باشد

## Changing the course of a game

pace = سرعت حرکت‌های رایانه
pace-name = { $name ->
        [relaxed] آرام
        [instant] بی‌درنگ
       *[normal] عادی
    }
someone-leaves = کسی از بازی بیرون می‌رود
leaves = { $name } بیرون می‌رود
leave-title = { $name } بیرون می‌رود؟
leave-about = مهره‌هایش روی صفحه می‌مانند، اما دیگر نوبتی ندارد و نمی‌تواند ببرد. «واگرد» این کار را برمی‌گرداند.
leave = بیرون رفتن
play-on-title = ادامه از نوبت { $turn }
play-on-about = این کار شاخه‌ای تازه می‌سازد. می‌توانید به بازی کنونی برگردید{ $kept ->
        [yes] {" "}و در «باز کردن» هم می‌ماند
       *[no] {""}
    }.
play-on = ادامه
end-now = پایان و شمارش امتیاز
end-title = بازی تمام شود؟
end-about = امتیازشماری پایانی همین حالا انجام می‌شود و { $count } کاشی نکشیده می‌ماند. «واگرد» این کار را برمی‌گرداند.
end = پایان بازی
shuffle-title = بقیه بُر بخورد؟
shuffle-about = میز کاشی‌های باقی‌مانده را بُر می‌زند و از این پس خودش می‌کشد، پس دیگر میز واقعی را دنبال نمی‌کند. «واگرد» این کار را برمی‌گرداند.
shuffle = بُر زدن

## Opening and saving

open-game = باز کردن بازی
choose-file = انتخاب پرونده…
formats = بازی ذخیره‌شده، وضعیت، نت‌نویسی، صفحه‌گسترده { $workbooks ->
        [no] (CSV)
       *[yes] (CSV، xlsx، ods)
    }، گزارش Board Game Arena یا ذخیرهٔ JCloisterZone. می‌توانید آن را روی میز هم رها کنید.
paste = یا وضعیت، پیوند یا نوبت‌ها را بچسبانید
pasted = متن چسبانده‌شده
read-it = خواندن
played-here = بازی‌های اینجا
older-games = نمایش بازی‌های قدیمی‌تر
file-too-large = میز پرونده‌های تا { $most } مبی‌بایت را باز می‌کند و { $name } بزرگ‌تر است
file-unreadable = مرورگر نمی‌تواند { $name } را بخواند
games-in = بازی‌های { $name }
game-number = بازی { $number }
file-goes-on = پرونده ادامه دارد: فقط { $count } بازی نخست آن فهرست شده است.
any-game = شمارهٔ هر بازی
open-it = باز کن
not-a-game-number = شمارهٔ بازی عددی صحیح از ۱ به بالاست
save-title = ذخیرهٔ بازی
save-record = بازی ذخیره‌شده
save-record-about = برای ادامه در آینده، اینجا یا در برنامه. { $deck }
with-deck = ترتیب کاشی‌ها را در خود دارد.
without-deck = کاشی‌های دیده‌نشده در آن نیست.
save-notation = نت‌نویسی
save-notation-about = متن ساده، هر نوبت یک سطر.
save-replay = بازپخش
save-replay-about = یک صفحهٔ وب برای فرستادن به دوستان. به شبکه نیاز ندارد.
review-unfinished = بررسی تمام نشده، پس فقط بخشی از آن در بازپخش می‌آید.
nothing-saved = چیزی ذخیره نشد: { $why }

## The rules and the keys

how-to-play = روش بازی
at-this-table = سر این میز
pointing = به هر جاده، شهر یا دشت اشاره کنید یا رویش بزنید تا صاحب و ارزشش را ببینید. با کشیدن، صفحه جابه‌جا و با چرخ موشواره یا دو انگشت بزرگ و کوچک می‌شود.
this-game = این بازی: { $rules }.
arrows-n = جهت‌ها، N
shift-arrows = جهت‌ها با Shift
key-choose = انتخاب خانه یا کاشی، حرکت اژدها، یا تغییر پیشنهاد
key-rotate = چرخاندن کاشی
key-place = گذاشتن آن، یا پیروی از راهنمایی
key-spot = آن جا یا گزینه، یا هیچ‌کدام
key-kind = مهره یا نوع دیگری از انتخاب
key-undo = واگرد، ازنو
key-inspect = وارسی بخش بعدی
key-cells = خانه‌های مرده، و آنچه به بقیه می‌خورد
key-turns = نوبت قبل، نوبت بعد
key-zoom = بزرگ‌نمایی، کوچک‌نمایی، نمایش همه
key-pan = جابه‌جایی صفحه

## Tournaments

tournament = مسابقه
tournament-about = هر که وقتش تمام شود می‌بازد، و در تساوی نفر دیرتر می‌برد.
minutes = دقیقه برای هر نفر (۰: بدون ساعت)
increment = ثانیهٔ اضافه برای هر کاشی
no-aids = بدون کمک
no-aids-about = تا پایان، راهنمایی، واگرد، بررسی، فهرست کاشی‌ها و ارزش بخش‌ها در کار نیست.
no-tile-list = این بازی بدون کمک است، پس کاشی‌های باقی‌مانده فهرست نمی‌شوند.
time-left = زمان باقی‌مانده
stop-clocks = توقف ساعت‌ها
start-clocks = راه‌اندازی ساعت‌ها

## The later expansions

less = کمتر
more = بیشتر
also-for-sale = دیگر کاشی‌های فروشی
which-for-sale = کدام کاشی برای بازار کشیده شد؟
needs-bridge = یک پل مصرف می‌شود.
buried = { $count } تا از این‌ها دیده‌نشده زیر تپه است.
