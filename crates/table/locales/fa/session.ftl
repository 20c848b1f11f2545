## The engine's refusal of a move

illegal = { $code ->
        [game-over] بازی تمام شده است
        [wrong-phase] نخست باید تصمیم دیگری گرفته شود
        [unknown-tile] این بازی چنین کاشی‌ای ندارد
        [tile-used-up] از این کاشی چیزی نمانده است
        [river-first] نخست کاشی‌های رود می‌آیند و سپس دریاچه
        [cell-taken] آنجا کاشی هست
        [not-adjacent] این خانه کنار هیچ کاشی‌ای نیست
        [edge-mismatch] یک ضلع با کاشی کناری جور نیست
        [river-not-continued] کاشی رود باید رود را ادامه دهد
        [river-u-turn] رود دو بار به یک سو می‌پیچد
        [no-such-spot] کاشی چنین جایی ندارد
        [figure-not-in-game] این مهره در بازی نیست
        [none-in-supply] این مهره در دست نیست
        [no-farmers] بازی بدون کشاورز است
        [wrong-feature] این مهره به آنجا نمی‌رود
        [occupied] آنجا پیرو دارد
        [needs-follower] این مهره آنجا به پیرو خودی نیاز دارد
        [already-complete] معمار به جای کامل‌شده نمی‌رود
        [abbot-not-placed] راهب روی میز نیست
        [abbot-surrounded] دور راهب پر شده و خودش امتیاز می‌گیرد
        [no-such-player] چنین بازیکنی نیست
        [volcano-first] کاشی‌های اژدها منتظر نخستین آتشفشان می‌مانند
        [part-not-in-game] این بخش از افزونه در بازی نیست
        [no-tile-at] آنجا کاشی نیست
        [dragon-on-tile] روی کاشی اژدها نمی‌توان مهره گذاشت
        [dragon-has-been] اژدها در این شکار آنجا بوده است
        [fairy-bars-dragon] پری راه اژدها را بسته است
        [fairy-needs-follower] پری فقط کنار پیرو خودی می‌رود
        [fairy-already-there] پری همان‌جاست
        [no-princess] این کاشی شاهدخت ندارد
        [not-princess-city] شاهدخت فقط در شهر خودش اثر دارد
        [no-knight] آنجا شوالیه‌ای نیست
        [princess-forced] شاهدخت باید یک شوالیه را برگرداند
        [no-portal] این کاشی دروازهٔ جادویی ندارد
        [portal-needs-follower] فقط پیروها از دروازه می‌گذرند
        [portal-to-completed] دروازه به جای کامل‌شده راه ندارد
        [already-left] این بازیکن پیش‌تر بیرون رفته است
        [last-player] آخرین بازیکن فقط می‌تواند بازی را تمام کند
       *[other] این کار مجاز نیست ({"\u2066"}{ $english }{"\u2069"})
    }

## Files. What the reader found is in English, and other languages first say what kind of thing it is.

unreadable = { $code ->
        [unknown-format] قالب پرونده ناشناخته است
        [limit] پرونده بیش از حد بزرگ است
        [newer-version] پرونده از نسخهٔ تازه‌تری است
        [unsupported] این بازی قواعدی دارد که اینجا نیست
        [illegal] پرونده حرکتی غیرمجاز دارد
       *[other] پرونده خوانده نمی‌شود
    } ({"\u2066"}{ $english }{"\u2069"})
reader-warning = { $code ->
        [guessed-encoding] کدگذاری نویسه‌ها حدس زده شد
        [guessed-meaning] چیزی چند معنا دارد
       *[other] بخشی خوانده نشد
    } ({"\u2066"}{ $english }{"\u2069"})
file-disagrees = امتیازها از روی حرکت‌ها حساب شده و با پرونده نمی‌خواند ({"\u2066"}{ $english }{"\u2069"})
about-file = {"\u2068"}{ $name }{"\u2069"}: { $notice }
listed-finished = تمام‌شده
listed-turn = نوبت { $turn }، { $left } کاشی مانده
listed-branch = { $detail }، شاخه‌ای از نوبت { $turn }
not-saving = بازی در {"\u2068"}{ $folder }{"\u2069"} ذخیره نمی‌شود؛ برای نگه‌داشتنش «ذخیره» را بزنید: {"\u2068"}{ $why }{"\u2069"}
not-among-saved = این بازی میان بازی‌های ذخیره‌شده نیست

## The table's refusals and notices

stale = بازی در این میان جلو رفته است، پس این حرکت انجام نشد
no-game = بازی‌ای روی میز نیست
too-large = درخواست بیش از حد بزرگ است: پرونده تا { $file } مبی‌بایت و هر درخواست دیگر تا { $other } کیبی‌بایت
no-turn = بازی نوبت { $turn } ندارد
turn-not-reached = بازی هنوز به نوبت { $turn } نرسیده است
not-refereed = کاشی‌های این بازی را میز می‌کشد؛ از «واگرد» استفاده کنید
turn-not-kept = نوبت { $turn } به شکل پیشین نمی‌ماند، آن را بررسی کنید: { $why }
ends-sooner = بازی همین‌جا، پیش از { $count } نوبت آخرش، تمام می‌شود
correction-first = نخست اصلاحی را که در جریان است تمام کنید
no-way-back = بازی‌ای برای بازگشت نیست
not-a-level = { $bot } از سطح‌های این میز نیست
not-reviewed = این نوبت بررسی نشده است
computers-turn = نوبت رایانه است
computer-stuck = رایانه حرکتی پیدا نکرد
nothing-to-undo = چیزی برای واگرد نیست
nothing-to-redo = چیزی برای ازنو نیست
shuffle-not-due = کاشی‌ها فقط هنگام کشیدن بُر می‌خورند
seat-count = این بازی { $count } جایگاه دارد
no-hint = برای راهنمایی باید کاشی‌ای در دست باشد

## The engine's refusals under the later expansions

refused = { $reason ->
        [not-optional] این تصمیم را نمی‌توان رد کرد
        [tile-fits] کاشی بدون پل هم می‌خورد و باید گذاشته شود
        [other-tile-due] نخست باید دیر یا کاشی بازار گذاشته شود
        [no-room-for-river] هر سر رود باید جلویش جای خالی داشته باشد
        [river-ended] رود سرِ بازی ندارد
        [only-pass] هر که دریاچهٔ آتشفشان را بگذارد در آن نوبت کار دیگری نمی‌کند
        [second-challenge] زیارتگاه و صومعه فقط یک رقیب دور خود می‌پذیرند
        [no-hole] دیر به حفره‌ای با چهار همسایه نیاز دارد
        [barn-on-field] این دشت انبار دارد
        [barn-needs-corner] انبار به گوشه‌ای از کاشی تازه با چهار دشت نیاز دارد
        [shepherd-on-field] این دشت چوپان دارد
        [no-such-token] چنین ژتونی نمانده است
        [no-tower] آنجا برجی نیست
        [no-floors] طبقه‌ای در دست نمانده است
        [tower-taken] بالای این برج پیروی هست
        [tower-unbuilt] این برج هنوز طبقه‌ای ندارد
        [wrong-climber] این مهره بالای برج نمی‌رود
        [no-such-follower] چنین پیروی آنجا نیست
        [out-of-reach] تیررس برج به آنجا نمی‌رسد
        [sheltered] در قلعه یا کارکاسون کسی اسیر نمی‌شود
        [no-such-prisoner] این بازیکن چنین اسیری ندارد
        [no-acrobats-space] آنجا جایی برای بندبازها نیست
        [wrong-acrobat] فقط پیرو ساده بندباز می‌شود
        [acrobats-too-far] بندباز به کاشی تازه یا کاشی‌های دورش می‌رود
        [pyramid-full] این هرم پر است
        [pyramid-unfinished] هرم فقط با سه بندباز امتیاز دارد
        [not-for-figures] به این شکل نمی‌توان آنجا مهره گذاشت
        [wagon-too-far] گاری به آنجا نمی‌رسد
        [wagon-needs-open-feature] گاری فقط به جایی ناتمام و آزاد می‌رود
        [bridge-too-far] در این نوبت نمی‌توان آنجا پل ساخت
        [bridge-needs-fields] پل به دو ضلع دشتِ روبه‌رو و آزاد نیاز دارد
        [no-castle-city] این شهر قلعه نمی‌شود
        [wrong-quarter] این مهره به این محله نمی‌رود
        [count-in-quarter] کُنت در این محله است
        [not-in-quarter] در محلهٔ مربوط چنین پیروی نیست
        [not-being-scored] اکنون نوبت امتیازگیری آنجا نیست
        [inside-carcassonne] اژدها وارد کارکاسون نمی‌شود
        [not-for-sale] این کاشی در بازار نیست
        [bid-too-low] پیشنهاد باید از قبلی بیشتر باشد
        [bid-too-high] پیشنهاد از سقف بیشتر است
       *[other] این کار مجاز نیست ({ $english })
    }
other-tile-due = این کاشی دیگر با روند بازی نمی‌خواند ({"\u2066"}{ $english }{"\u2069"})
