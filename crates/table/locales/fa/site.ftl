## The static site, and counting a finished table

## The static site

not-stored = { $trouble ->
        [full] فضای ذخیرهٔ این مرورگر پر است
       *[refused] این مرورگر اجازهٔ ذخیره به صفحه نمی‌دهد
    }، پس بازی‌ها ذخیره نمی‌شوند. برای نگه داشتن بازی «ذخیره» را بزنید
broke-down = میز از پس این کار برنیامد و به آخرین وضعیت ذخیره‌شده برگشت: { $why }
worker-lost = میز پاسخ نمی‌دهد. برای ادامه صفحه را دوباره بارگیری کنید
link = پیوند
link-about = نشانی‌ای که این بازی یا وضعیت را روی هر دستگاهی باز می‌کند.
link-holds = هر چه پیوند نشان می‌دهد در خودش هست، پس چیزی بارگذاری نمی‌شود. ترتیب کاشی‌ها در آن نیست.
link-game = بازی، با نام‌ها و همهٔ نوبت‌ها
link-position = فقط وضعیتی که دیده می‌شود
copy = کپی
link-copied = کپی شد.
link-selected = پیوند انتخاب شده است: آن را با فرمان خود مرورگر کپی کنید.

## Counting a real table

count-title = شمارش میز
count-about = یک بازی واقعی را همان‌طور که چیده شده وارد کنید و امتیاز پایانی‌اش را بگیرید.
count-how = بگویید چه کسانی و با چه افزونه‌هایی بازی می‌کنند. سپس کاشی‌ها و مهره‌های میز واقعی را به هر ترتیبی وارد کنید.
count-rules = تنظیم
count-score = امتیاز
count-options = گزینه‌ها و امتیازها
count-lay = چیدن کاشی‌ها
count-clear = خالی کردن میز
count-board = صفحهٔ بازی. کلیدهای جهت خانه را انتخاب می‌کنند، Enter به گزینه‌هایش می‌رود، R کاشی را می‌چرخاند و Delete آن را برمی‌دارد.
count-empty-cell = خالی
count-which = کدام کاشی اینجاست؟ بعد می‌توانید آن را بچرخانید.
count-none-fits = هیچ کاشی باقی‌مانده‌ای به اینجا نمی‌خورد. همسایه‌هایش را وارسی کنید.
count-all-tiles = کاشی‌هایی را هم که نمی‌خورند نشان بده
count-remove = برداشتن کاشی
count-kind = چه چیزی روی آن است
count-whose = مال کیست
count-where = کجا قرار دارد
count-figure = { $kind } { $name }: { $place }
count-thing = { $kind }: { $place }
count-take-off = برداشتن: { $thing }
count-show = نمایش
count-tiles-laid = { $count } کاشی
count-tally = { $label }: { $name }
count-no-result = وقتی میز درست باشد، امتیازشماری پایانی اینجا می‌آید.
count-go-on = اگر بازی تمام نشده است
count-next = نوبت بعدی با کیست
count-animal = آخرین جانور زیر چادر سیرک
count-no-animal = رو نشده
count-analyse = تحلیل
count-analyse-about = هر کاشی را که کشیده شد نام می‌برید و می‌توانید راهنمایی و خانه‌های باز را بخواهید.
count-play = ادامهٔ بازی در اینجا
count-play-about = کاشی‌های دیگر بُر می‌خورند و برایتان کشیده می‌شوند.
count-not-stored = این مرورگر نمی‌تواند آنچه را وارد می‌کنید ذخیره کند، پس با بارگیری دوباره از دست می‌رود
