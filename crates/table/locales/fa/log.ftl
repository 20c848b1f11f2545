## What a player did, to follow their name

did-finish = نوبت را تمام می‌کند
did-discard = کاشی‌ای را که هیچ جا نمی‌خورد کنار می‌گذارد
did-place = { $abbey ->
        [yes] دیر را
       *[no] یک کاشی
    } می‌گذارد
did-fairy = پری را جابه‌جا می‌کند
did-leave = از بازی بیرون می‌رود
did-recall = راهب را پس می‌گیرد
did-start-with-fairy = نوبت را کنار پری آغاز می‌کند

## What else happened in a turn

note-goods = { $player } { $goods } می‌گیرد
note-second-turn = { $player } با { $builder ->
        [yes] معمار
       *[no] دریاچه
    } نوبت دوم می‌گیرد
note-volcano = اژدها به آتشفشان پرواز می‌کند
note-hunt = اژدها به شکار می‌رود
note-eaten = اژدها { $figure } ({ $player }) را می‌خورد
note-princess = شاهدخت { $figure } ({ $player }) را برمی‌گرداند
note-alone = { $figure } ({ $player }) تنها می‌ماند و برمی‌گردد

## What a player holds

holds-fairy = پری
holds-abbey = دیر
holds-floors = { $count } طبقهٔ برج
holds-bridges = { $count } پل
holds-castles = { $count } قلعه
holds-title = { $title }، با { $tiles } کاشی
holds-prisoner = اسیر: { $figure }
holds-tile = کاشی بازار

## The later expansions

did-floor = طبقهٔ { $floors } یک برج را می‌سازد
did-pyramid = امتیاز یک هرم را می‌گیرد
did-ransom = { $figure } با فدیه آزاد می‌کند
did-auction = در بازار یک کاشی انتخاب می‌کند
did-win-tile = از بازار یک کاشی می‌گیرد
note-big-top = چادر سیرک به اینجا می‌آید
note-animal = جانور زیر چادر سیرک { $animal } امتیاز دارد
note-bridge = { $player } یک پل می‌سازد
note-castle = { $player } یک قلعه می‌سازد
note-captured = { $player } { $figure } ({ $owner }) را اسیر می‌کند
note-released = { $player } در تبادل، { $figure } پس می‌گیرد
note-tower = برج { $figure } ({ $player }) را برمی‌گرداند
note-buried = یک کاشیِ دیده‌نشده زیر تپه می‌رود
note-sheep = { $player } { $sheep ->
        [0] یک گرگ
       *[other] { $sheep } گوسفند
    } می‌کشد
note-wolf = گرگ چوپان ({ $player }) را فراری می‌دهد
note-challenge = { $figure } ({ $player }) رقابت را می‌بازد و برمی‌گردد
note-title = { $player } با { $tiles } کاشی { $title } می‌گیرد
note-enter = { $player } { $figure } { $onto } می‌گذارد
note-exit = { $player } { $figure } از کارکاسون { $onto } می‌گذارد
note-count = { $player } کُنت را { $onto } می‌گذارد
note-wagon = { $player } گاری را جلوتر { $onto } می‌گذارد
note-bid = { $player } { $points } امتیاز پیشنهاد می‌دهد
paid-for = { $ransom ->
        [yes] فدیه
       *[no] بازار
    }
paid = پرداخت شد
received = دریافت شد
