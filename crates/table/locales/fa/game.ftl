## Joining words

list = { $first }، { $second }
cell = {"\u2066"}({ $x },{"\u200E"} { $y }){"\u2069"}
times = { $units } × { $rate }
plus = { $first } + { $second }
plus-bracketed = ({ $first } + { $second })
equals = { $terms } = { $points }
tokens = { $count } { $goods }

## Players

colour-Red = قرمز
colour-Blue = آبی
colour-Yellow = زرد
colour-Green = سبز
colour-Black = سیاه
colour-Pink = صورتی
level-beginner = تازه‌کار
level-novice = نوآموز
level-easy = آسان
level-medium = متوسط
level-advanced = پیشرفته
level-hard = سخت
level-master = استاد

## Tiles

side-N = شمال
side-E = شرق
side-S = جنوب
side-W = غرب
terrain-city = شهر
terrain-road = جاده
terrain-field = دشت
terrain-river = رود
tile-sides = { $sides }، ساعت‌گرد از شمال
with-centre = با { $kind }
with-shield = با سپر
with-princess-mark = با شاهدخت
mark-volcano = با آتشفشان
mark-dragon = با اژدها
mark-portal = با دروازهٔ جادویی
mark-tower = با پیِ برج
mark-hill = با تپه
mark-vineyard = با تاکستان
mark-bazaar = با بازار
mark-circus = با سیرک
mark-acrobats = با جای بندبازها
mark-carcassonne = بخشی از کارکاسون
mark-abbey = یک دیر
goods-wine = شراب
goods-grain = غله
goods-cloth = پارچه

## Figures. `object` is what a player puts down.

figure-follower = پیرو
    .object = یک پیرو
figure-big = پیرو بزرگ
    .object = پیرو بزرگ را
figure-builder = معمار
    .object = معمار را
figure-pig = خوک
    .object = خوک را
figure-abbot = راهب
    .object = راهب را

## Features. `onto` is where a figure is put.

feature-city = شهر
    .onto = در شهر
feature-road = جاده
    .onto = روی جاده
feature-monastery = صومعه
    .onto = در صومعه
feature-garden = باغ
    .onto = در باغ
feature-field = دشت
    .onto = در دشت
completed = { $kind } کامل
unheld = دست کسی نیست.
without-farmers = این بازی کشاورز ندارد.
worth-now = ارزش کنونی: { $sum }
worth-each = ارزش کنونی برای هر کشاورز: { $sum }
worth-at-most = بیشترین ارزش: { $sum }
also-borders = با { $count } شهر ناتمام هم مرز دارد.
lacks-sides = اگر کامل شود: { $points } یا بیشتر. { $open } ضلع باز دارد.
lacks-cells = اگر کامل شود: { $points }. { $open } خانهٔ خالی دارد.
holds-goods = کالاها: { $goods }.

## Kinds of points: a row of the score sheet, one score in play, and one at the end

column-city = شهرها
    .one = شهر
    .final = شهر ناتمام
column-road = جاده‌ها
    .one = جاده
    .final = جادهٔ ناتمام
column-monastery = صومعه‌ها
    .one = صومعه
    .final = صومعهٔ ناتمام
column-garden = باغ‌ها
    .one = باغ
    .final = باغ ناتمام
column-field = مزرعه‌ها
    .one = مزرعه
    .final = مزرعه
column-goods = کالاها
    .one = کالا
    .final = بیشترین کالا
column-fairy = پری
    .one = پری
    .final = پری
column-carried = از پیش
    .one = امتیاز پیشین
    .final = امتیاز پیشین
score-recalled = { $kind } (راهب)

## Arithmetic

tiles = { $count } کاشی
shields = { $count } سپر
completed-cities = { $count } شهر کامل
farmers = { $count } کشاورز
with-cathedral = با کلیسای جامع
with-inn = با مهمانسرا
with-pig = با خوک
basis-fairy-turn = آغاز نوبت در کنار او
basis-fairy-bonus = پیروِ کنار او امتیاز می‌گیرد
basis-supplied = ۱ شهر تأمین‌شده

## The end

tie-shared = در تساوی، بُرد مشترک است.
tie-later = در تساوی، کسی می‌برد که دیرتر شروع کرده است.
tie-earlier = در تساوی، کسی می‌برد که زودتر شروع کرده است.
ended-early = بازی پیش از آخرین کاشی تمام شد.
conceded = { $name } بازی را واگذار کرد، پس امتیازشماری پایانی انجام نمی‌شود.
left-and-cannot-win = { $name } { $late ->
        [yes] وقت کم آورد
       *[no] از بازی بیرون رفت
    } و نمی‌تواند برنده شود.

## Expansions

expansion-inns = مهمانسراها و کلیساها
expansion-traders = بازرگانان و معماران
expansion-river = رود
expansion-abbot = راهب
expansion-dragon = شاهدخت و اژدها

## The later expansions

expansion-king = شاه و راهزن
expansion-shrines = زیارتگاه‌ها
expansion-river2 = رود ۲
expansion-tower = برج
expansion-abbey = دیر و شهردار
expansion-sheep = تپه‌ها و گوسفندها
expansion-circus = زیر چادر سیرک
expansion-count = کُنت
expansion-bridges = پل‌ها، قلعه‌ها و بازارها
figure-mayor = شهردار
    .object = شهردار را
figure-wagon = گاری
    .object = گاری را
figure-barn = انبار
    .object = انبار را
figure-shepherd = چوپان
    .object = چوپان را
figure-ringmaster = رئیس سیرک
    .object = رئیس سیرک را
title-king = شاه
    .object = شاه را
title-robber = راهزن
    .object = راهزن را
place-shrine = زیارتگاه
    .onto = در زیارتگاه
place-abbey = دیر
    .onto = در دیر
place-bridge = پل
    .onto = روی پل
place-tower = برج
    .onto = بالای برج
place-acrobats = بندبازها
    .onto = میان بندبازها
place-castle = قلعه
    .onto = در قلعه
quarter-castle = ارگ (شهرها)
    .onto = در محلهٔ ارگ
quarter-blacksmith = آهنگری (جاده‌ها)
    .onto = در محلهٔ آهنگری
quarter-cathedral = کلیسا (صومعه‌ها)
    .onto = در محلهٔ کلیسا
quarter-market = بازارچه (دشت‌ها)
    .onto = در محلهٔ بازارچه
has-barn = انبار دارد، پس کشاورز نمی‌پذیرد.
castle-waits = { $held ->
        [yes] به اندازهٔ نخستین چیزی که کنارش کامل شود امتیاز می‌گیرد.
       *[no] امتیازش را گرفته و برای دشت‌ها حساب می‌شود.
    }
column-barn = انبارها
    .one = انبار
    .final = انبار
column-flock = گله‌ها
    .one = گله
    .final = گله
column-king = شاه
    .one = شاه
    .final = شاه
column-robber = راهزن
    .one = راهزن
    .final = راهزن
column-castle = قلعه‌ها
    .one = قلعه
    .final = قلعه
column-big-top = چادر سیرک
    .one = چادر سیرک
    .final = چادر سیرک
column-acrobats = بندبازها
    .one = بندبازها
    .final = بندبازها
column-ringmaster = رئیس سیرک
    .one = رئیس سیرک
    .final = رئیس سیرک
column-received = دریافتی
    .one = دریافتی
    .final = دریافتی
column-paid = پرداختی
    .one = پرداختی
    .final = پرداختی
points = { $count } امتیاز
vineyards = { $count } تاکستان
castles = { $count } قلعه
completed-roads = { $count } جادهٔ کامل
sheep = { $count } گوسفند
followers = { $count } پیرو
acrobats = { $count } بندباز
circus-tiles = { $count } کاشی سیرک
for-herd = برای گلهٔ خوک
and-bonus = و { $points } امتیاز پاداش
basis-castle = ارزش همسایه‌اش
basis-title = عنوان
