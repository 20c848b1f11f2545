## Links

broken-link = این پیوند ناقص یا خراب است

## What is wrong with it. The page marks the tile at fault.

count-empty = برای شروع یکی از کاشی‌های میز واقعی را انتخاب کنید
count-unknown = کاشی نشان‌دار از افزونه‌ای است که انتخاب نشده
count-copies = کاشی نشان‌دار اضافی است: بازی از این نوع { $count } تا دارد
count-misfit = کاشی نشان‌دار به همسایه‌اش نمی‌خورد. یکی را بچرخانید یا عوض کنید
count-island = کاشی نشان‌دار هنوز به بقیه وصل نیست
count-completed = مهره‌ای در کاشی نشان‌دار روی چیزی کامل است. امتیازش را روی مسیر بیفزایید و آن را بردارید
count-unescorted = { $figure } در کاشی نشان‌دار به پیروی هم‌رنگ خودش نیاز دارد
count-fairy = پیروی که پری کنارش بود دیگر آنجا نیست
count-supply = { $figure } در کاشی نشان‌دار بیش از تعدادی است که آن بازیکن دارد
count-refused = در کاشی نشان‌دار: { $why }
count-cannot-lie = چیزی در { $cell } جایی روی کاشی‌اش ندارد
count-range = «{ $label }» عددی صحیح از { $least } تا { $most } می‌پذیرد
count-impossible = هیچ بازی‌ای به این وضعیت نمی‌رسد: { $english }
count-building = برج، پل یا قلعهٔ کاشی نشان‌دار نمی‌تواند آنجا باشد. قلعه به هر دو کاشی‌اش نیاز دارد
count-abbeys = تیک دیر هر بازیکنی را که دیرش را گذاشته است بردارید

## What can be entered

count-thing = { $what ->
        [fairy] پری
        [big-top] چادر سیرک
        [count] کنت
        [floor] طبقهٔ برج
        [bridge] پل
        [castle] قلعه
       *[dragon] اژدها
    }
count-place = { $place ->
        [tower] برج
        [acrobats] بندبازها
        [castle] قلعه
        [corner] گوشه
       *[tile] روی کاشی
    }
count-tally = { $tally ->
        [king] شاه
        [robber] راهزن
        [abbey] دیر در دست
        [floors] طبقه در دست
        [bridges] پل در دست
        [castles] قلعه در دست
        [sheep-1] ژتون ۱ گوسفندی
        [sheep-2] ژتون ۲ گوسفندی
        [sheep-3] ژتون ۳ گوسفندی
        [sheep-4] ژتون ۴ گوسفندی
       *[score] امتیاز تاکنون
    }
