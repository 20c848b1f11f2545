## What a player did, to follow their name

did-finish = نوبت را تمام می‌کند
did-discard = کاشی‌ای را که هیچ جا نمی‌خورد کنار می‌گذارد
did-place = یک کاشی می‌گذارد
did-fairy = پری را جابه‌جا می‌کند
did-leave = از بازی بیرون می‌رود
did-recall = راهب را پس می‌گیرد
did-start-with-fairy = نوبت را کنار پری آغاز می‌کند

## What else happened in a turn

note-goods = { $player } { $goods } می‌گیرد
note-second-turn = { $player } با معمار نوبت دوم می‌گیرد
note-volcano = اژدها به آتشفشان پرواز می‌کند
note-hunt = اژدها به شکار می‌رود
note-eaten = اژدها { $figure } ({ $player }) را می‌خورد
note-princess = شاهدخت { $figure } ({ $player }) را برمی‌گرداند
note-alone = { $figure } ({ $player }) تنها می‌ماند و برمی‌گردد

## What a player holds

holds-fairy = پری
