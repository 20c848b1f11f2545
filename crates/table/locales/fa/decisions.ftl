## Any action

action-alone = { $label }
action-side = {" "}({ $side })
action-cell = {" "}در { $cell }
goes-home = { $action }. { $figure } ({ $name }) برمی‌گردد

## A whole move, as a hint or a review gives it

move = در { $cell }{ $turns ->
        [1] {" "}با چرخش به راست
        [2] {" "}با نیم‌دور چرخش
        [3] {" "}با چرخش به چپ
       *[other] {""}
    }، { $choice }
claim = { $figure } { $onto } می‌گذارد
    .with = سپس { $figure } { $onto } بگذارید
claim-far = { $figure } از دروازهٔ جادویی { $onto } می‌گذارد
    .with = سپس { $figure } از دروازهٔ جادویی { $onto } در { $cell } بگذارید
with-recall = سپس راهب را پس بگیرید
with-nothing = بدون پیرو
with-fairy = سپس پری را به { $cell } ببرید
with-princess = سپس پیروِ { $cell } را برگردانید

## Buttons

label-pass = بدون پیرو
label-nothing = هیچ‌کدام
label-way = { $way }: { $figure }
label-send-home = برگرداندن

## Questions. Each follows a player's name, and has a `label` for its button and says `how` to answer.

ask-claim = { $figure } می‌گذارید؟
    .label = { $label }
    .how = جایی را روی کاشی تازه انتخاب کنید، یا هیچ‌کدام.
ask-recall = راهب را پس می‌گیرید؟
    .label = پس گرفتن
    .how = امتیازی را که تا اینجا دارد می‌گیرد.
ask-portal = از دروازهٔ جادویی می‌گذرید؟
    .label = دروازه
    .how = { $figure } به هر جای آزادی می‌برد.
ask-fairy = پری را جابه‌جا می‌کنید؟
    .label = پری
    .how = از یک پیرو نگهبانی می‌کند و امتیاز می‌آورد.
ask-princess = یک پیرو را { $forced ->
        [yes] برگردانید
       *[no] برمی‌گردانید؟
    }
    .label = شاهدخت
    .how = شاهدخت { $forced ->
            [yes] باید
           *[no] می‌تواند
        } یکی را از شهرش بیرون کند.
ask-dragon = اژدها را حرکت دهید
    .label = اژدها
    .how = { $steps } گام مانده است. هر جا برود مهره‌ها را می‌خورد.
claim-elsewhere = { $figure } { $onto } می‌گذارد
    .with = سپس { $figure } { $onto } در { $cell } بگذارید

## The later expansions

action-parts = { $kind }: { $label }{ $place }
with-floor = سپس به برجِ { $cell } یک طبقه بیفزایید
with-pyramid = سپس امتیاز بندبازهای { $cell } را بگیرید
label-discard = کنار گذاشتن
label-bridge = { $from }–{ $to }
label-score-flock = گرفتن امتیاز
label-grow-flock = کشیدن ژتون
label-wolf = گرگ
label-bid = پیشنهاد { $points }
label-sell = فروش، با گرفتن { $points } از
label-buy = خرید، با دادن { $points } به
decline-abbey = نگه می‌دارم
decline-ransom = حالا نه
decline-bridge = بدون پل
decline-capture = هیچ‌کس
decline-castle = امتیاز شهر
decline-exit = می‌ماند
decline-wagon = پس می‌گیرم
decline-enter = نمی‌فرستم
decline-count = بماند
decline-bid = رد می‌کنم
ask-acrobat = یک بندباز می‌گذارید؟
    .label = بندباز
    .how = یک پیرو به هرمی نزدیک کاشی تازه می‌پیوندد.
ask-climb = { $figure } بالای برج می‌گذارید؟
    .label = بالای برج
    .how = آن برج دیگر بلندتر نمی‌شود.
ask-barn = انبار را می‌سازید؟
    .label = انبار
    .how = کشاورزان دشت امتیاز می‌گیرند و برمی‌گردند.
ask-floor = یک طبقه برج می‌سازید؟
    .label = طبقهٔ برج
    .how = سپس می‌توانید پیروی را در تیررسش اسیر کنید.
ask-pyramid = امتیاز یک هرم را می‌گیرید؟
    .label = هرم
    .how = هر بندباز امتیاز می‌گیرد و برمی‌گردد.
ask-abbey = دیرتان را می‌گذارید؟
    .label = دیر
    .how = به‌جای کشیدن کاشی، یک حفره را پر می‌کند.
ask-ransom = نخست فدیه می‌دهید؟
    .label = فدیه
    .how = با ۳ امتیاز یک اسیر برمی‌گردد.
ask-bridge = پل می‌سازید؟
    .label = پل
    .how = پل یک جاده است. هنوز می‌توانید مهره بگذارید.
ask-capture = پیروی را اسیر می‌کنید؟
    .label = اسارت
    .how = پیرو دیگران اسیر شما می‌شود و پیرو خودتان برمی‌گردد.
ask-exchange = انتخاب کنید که برگردد
    .label = تبادل
    .how = اسیر تازه با یکی از افراد شما مبادله می‌شود.
ask-flock = امتیاز گله را می‌گیرید یا بزرگش می‌کنید؟
    .label = گله
    .how = ژتون گوسفند می‌افزاید، اما گرگ همه را می‌برد.
ask-sheep = کدام ژتون را کشیدید؟
    .label = ژتون
    .how = برای چوپانتان یکی از کیسه بکشید.
ask-castle = قلعه می‌سازید؟
    .label = قلعه
    .how = با نخستین چیزی که کنارش کامل شود امتیاز می‌گیرد.
ask-exit = { $figure } از کارکاسون بیرون می‌فرستید؟
    .label = { $label }
    .how = در امتیازگیری پیشِ رو حساب می‌شود.
ask-wagon = گاری را جلو می‌برید؟
    .label = گاری
    .how = می‌تواند به جایی ناتمام و آزاد در نزدیکی برود.
ask-animal = کدام جانور رو شد؟
    .label = جانور
    .how = ژتون زیر چادر سیرک را برگردانید.
ask-enter = { $figure } به کارکاسون می‌فرستید؟
    .label = { $label }
    .how = از محله‌اش می‌تواند بعداً به یک امتیازگیری بپیوندد.
ask-count = کُنت را جابه‌جا می‌کنید؟
    .label = کُنت
    .how = کسی نمی‌تواند از محلهٔ او بیرون برود.
ask-auction = یک کاشی{ $bidding ->
        [yes] {" "}برای حراج
       *[no] {""}
    } انتخاب کنید
    .label = بازار
    .how = هر که آن را ببرد در نوبت بعدش می‌گذارد.
ask-bid = { $opening ->
        [yes] نخستین پیشنهاد را بدهید
       *[no] بیشتر پیشنهاد می‌دهید؟
    }
    .label = بازار
    .how = { $opening ->
            [yes] بها با امتیاز پرداخت می‌شود.
           *[no] بالاترین پیشنهاد { $points } است.
        }
ask-trade = کاشی را می‌فروشید یا می‌خرید؟
    .label = بازار
    .how = بالاترین پیشنهاد { $points } است.
action-trade = { $sell ->
        [yes] فروش
       *[no] خرید
    } کاشی
