## The form for a new game

setting-preset = مجموعهٔ قواعد
value-official = رسمی: مانند جعبهٔ بازی
value-basic = ساده
setting-farms = امتیاز مزرعه
value-majority = بیشترین کشاورز در دشت
value-each-farmer = هر کشاورز امتیاز می‌گیرد
value-by-city = ویرایش نخست، شهر به شهر
setting-followers = تعداد پیروهای هر نفر
as-in-preset = مانند مجموعهٔ قواعد
setting-tie = در صورت تساوی
value-shared = بُرد مشترک
value-later = نفر دیرتر می‌برد
value-earlier = نفر زودتر می‌برد
setting-farmers = کشاورزان
setting-tiny-city = شهر دوکاشی ۲ امتیاز دارد
setting-score-marker = یک پیرو نشانگر امتیاز است
setting-penalty = مهمانسرا و کلیسای ناتمام امتیازی ندارند
setting-forced-princess = شاهدخت باید یک پیرو را برگرداند
setting-dragon-late = اژدها پس از امتیازگیری حرکت می‌کند، نه پیش از آن
setting-dragon-waits = پیش از نخستین آتشفشان کاشی اژدها کشیده نمی‌شود
setting-fairy-on-tile = پری به همهٔ پیروهای کاشی‌اش کمک می‌کند
setting-fairy-at-end = پری در امتیازشماری پایانی هم پاداش می‌دهد
points-city = هر کاشی شهر کامل
points-open-city = هر کاشی شهر ناتمام
points-shield = هر سپر شهر کامل
points-open-shield = هر سپر شهر ناتمام
points-road = هر کاشی جادهٔ کامل
points-open-road = هر کاشی جادهٔ ناتمام
points-monastery = صومعهٔ کامل
points-open-monastery = هر کاشی صومعهٔ ناتمام
points-farm = هر شهر کامل برای مزرعه
as-in-box = مانند جعبهٔ بازی

## What the form cannot start

bad-rules = { $code ->
        [players] بازی حداکثر ۵ بازیکن دارد، و با «{ expansion-inns }» ۶ بازیکن
       *[other] این قواعد با هم نمی‌خوانند ({"\u2066"}{ $english }{"\u2069"})
    }
bad-farms = «{ setting-farms }» روی «{ $value }» است، اما بازی کشاورز ندارد
bad-marker = «{ setting-score-marker }» به یک پیرو نیاز دارد، اما پیروی در کار نیست
bad-seats = { $players } بازیکن به { $players } جایگاه نیاز دارند
bad-seed = بذر باید عددی صحیح از 0 تا { $most } باشد

## Tournaments

bad-clock = ساعت حداکثر با { $minutes } دقیقه آغاز می‌شود و برای هر کاشی حداکثر { $seconds } ثانیه می‌گیرد
no-aids = این بازی بدون کمک است
no-clocks = این بازی ساعت ندارد
flag-fell = وقت { $name } تمام شد
lost-on-time = { $name } وقت کم آورد، پس امتیازشماری پایانی انجام نمی‌شود.

## The later expansions

setting-edition = کاشی‌ها
value-first-edition = جعبه‌های ویرایش نخست
value-second-edition = جعبه‌های ویرایش دوم (از ۲۰۱۴)
setting-river-room = هر سر رود باید جلویش جای خالی داشته باشد
setting-lake = هر که دریاچهٔ آتشفشان را بگذارد دوباره بازی می‌کند
setting-wagon = گاری فقط به بخشی متصل می‌رود
setting-last-abbeys = دیرها را پس از آخرین کاشی هم می‌توان گذاشت
setting-abbot-enters = راهب می‌تواند وارد کارکاسون شود
setting-quarters = در پایان همهٔ محله‌ها باز می‌شوند، نه فقط بازارچه
setting-bridge-beside = پل را کنار کاشی تازه هم می‌توان ساخت
setting-bidding = کاشی‌های بازار حراج می‌شوند
setting-titles = شاه و راهزن
value-titles-counted = ۱ برای هر شهر یا جاده، در پایان
value-titles-fixed = هر کدام ۱۰
value-titles-paired = ۱۵ برای یکی، ۴۰ برای هر دو
value-titles-running = ۱ برای هر شهر یا جاده، هنگام کامل شدن
