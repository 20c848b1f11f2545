//! The drawings of The Princess & the Dragon, each upright and centred on (0, 0).

/// The dragon, some 80 units across.
pub const DRAGON: &str = concat!(
    r##"<g stroke="#3d0d0b" stroke-width="1.3">"##,
    r##"<path d="M-33-11Q-39-14-43-8L-41-7-46 0-40-2-40 4Q-32-2-33-11z" fill="#ffc21f" stroke="#e2590f" stroke-width="1"/>"##,
    r##"<path d="M0-2 4-28 30-35Q26-28 35-21 27-18 30-9 22-9 19 2z" fill="#f08a24"/>"##,
    r##"<path d="M4-28 35-21M4-28 30-9M4-28 18-2" fill="none" stroke-width=".9"/>"##,
    r##"<path d="M-12-19-5-19-10-13-3-12-7-7-1-7-3-2z" fill="#ffd24d" stroke-width=".9"/>"##,
    r##"<path d="M-23-26-13-36-17-24zM-18-24-8-30-13-20z" fill="#fff1c9" stroke-width=".9"/>"##,
    r##"<path d="M-37-15-36-21-28-22Q-24-28-17-25C-7-20-12-8-3-4 6-7 18-4 22 6 25 13 33 14 33 5H29L36-6 42 6H38C37 20 24 22 18 17L19 23 21 28H8L10 24 8 19Q2 21-5 19L-6 23-5 28H-18L-14 23-13 14C-20 8-22 0-20-10H-24L-31-6-33-9-26-14z" fill="#b5181c"/>"##,
    r##"<path d="M-20-9C-21 0-19 8-12 13Q-4 20 7 18C-8 14-16 6-16-9z" fill="#ffd24d" stroke="none"/>"##,
    r##"<path d="M8 18Q4 8 13 6M-34-15l1 2 1.5-2M-30-14.5l1 2 1.5-2" fill="none" stroke-width=".9"/>"##,
    r##"<circle cx="-23" cy="-20" r="2.2" fill="#ffe95c" stroke-width=".6"/><path d="M-23.5-21.3v2.6M-33.5-19h1" stroke-width="1.1"/>"##,
    "</g>",
);

/// The fairy, as tall as a follower.
pub const FAIRY: &str = concat!(
    r##"<g stroke="#35507a" stroke-width=".9">"##,
    r##"<path d="M0-3C-5-17-17-16-14-6Q-12-1-6-1C-14 2-11 11-4 5zM0-3C5-17 17-16 14-6Q12-1 6-1C14 2 11 11 4 5z" fill="#a9e6ff"/>"##,
    r##"<path d="M3-3 9-5 13-14" fill="none" stroke-width="1.3"/>"##,
    r##"<path d="M-2.5-6H2.5L3 0 8 14Q0 17-8 14L-3 0z" fill="#fff"/>"##,
    r##"<circle cy="-9.5" r="4.2" fill="#ffe6cf"/><path d="M-4.4-9C-6-16 6-16 4.4-9Q2-12 0-12T-4.4-9z" fill="#ffd24d" stroke-width=".6"/>"##,
    r##"<path d="M13.5-21 15-17.5 18.7-17.2 15.8-14.8 16.7-11.2 13.5-13.2 10.3-11.2 11.2-14.8 8.3-17.2 12-17.5z" fill="#ffd21f" stroke="#8a6208" stroke-width=".6"/>"##,
    "</g>",
);

pub const VOLCANO: &str = concat!(
    r##"<ellipse cy="14" rx="23" ry="7.5" fill="#5a4a3a66" stroke="none"/>"##,
    r##"<path d="M-3-11C-12-12-10-20-4-19-4-26 6-26 7-21 15-23 16-13 8-13L3-9z" fill="#8d8a8c" stroke="#55515a"/>"##,
    r##"<path d="M-22 14Q-12 7-7-7H7Q12 7 22 14 0 23-22 14z" fill="#6a564b" stroke-width="1"/>"##,
    r##"<path d="M7-7Q12 7 22 14 15 17 8 18 9 5 3-6z" fill="#0004" stroke="none"/>"##,
    r##"<path d="M-7-7-9-1-11 7-8 6-5 0-3 5-4 14 0 12 2 1 5 4 8 10 10 7 7-7z" fill="#f4511e" stroke="#9c1f0c"/>"##,
    r##"<path d="M-6-7-8-13-3-10-1-18 2-10 7-14 6-7Q0-4-6-7z" fill="#ffc21f" stroke="#e2590f"/>"##,
);

pub const PORTAL: &str = concat!(
    r##"<circle r="13.5" fill="#d7a6ff77" stroke="none"/>"##,
    r##"<path d="M-11 11V-2A11 11 0 0 1 11-2V11z" fill="#e4dccb" stroke-width=".9"/>"##,
    r##"<path d="M-11 5H11M-11-1H11M-8-9.5 0 0 8-9.5M0-13V0" fill="none"/>"##,
    r##"<path d="M-7.5 11V-2A7.5 7.5 0 0 1 7.5-2V11z" fill="#6a25b8"/>"##,
    r##"<path d="M0 1.5C2 1 1.5-2-.5-1.8-4-1-3.5 4.5.5 4.8 6 4.5 6-5-.5-5.2-4-5-6-2-5.8 1" fill="none" stroke="#f0d2ff" stroke-width="1.3" stroke-linecap="round"/>"##,
    r##"<path d="M11-14l.9 2.6 2.6.9-2.6.9-.9 2.6-.9-2.6-2.6-.9 2.6-.9z" fill="#fff27a" stroke="#8a6208" stroke-width=".4"/>"##,
);

pub const PRINCESS: &str = concat!(
    r##"<circle r="11" fill="#fff0f6" stroke="#b0195f" stroke-width="1.4"/>"##,
    r##"<path d="M-3.3-5Q-6 1-3.5 1.5H3.5Q6 1 3.3-5z" fill="#e9a92f" stroke-width=".4"/>"##,
    r##"<path d="M-2-.8H2L1.8 2Q5.5 4 6.5 8 0 11.5-6.5 8-5.5 4-1.8 2z" fill="#e0337f" stroke="#7d0f42" stroke-width=".5"/>"##,
    r##"<circle cy="-3.3" r="2.7" fill="#ffe6cf" stroke-width=".4"/>"##,
    r##"<path d="M-3-5.2-4-9-1.6-7.3 0-9.9 1.6-7.3 4-9 3-5.2z" fill="#ffd21f" stroke="#8a6208" stroke-width=".5"/>"##,
);

/// The mark of a tile that makes the dragon move.
pub fn mark() -> String {
    format!(
        r##"<circle r="13.5" fill="#fff6e0" stroke="#8f1418" stroke-width="1.4"/><g transform="translate(.4 .6)scale(.28)">{DRAGON}</g>"##
    )
}
