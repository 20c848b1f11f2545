## Any action

action = { $kind }: { $label }{ $place }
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
