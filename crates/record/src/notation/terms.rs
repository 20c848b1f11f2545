//! The words that people use for keys, headings and remarks, in the languages of the game.

use std::sync::LazyLock;

use compact_str::CompactString;
use rustc_hash::FxHashMap;

use super::chars::folded;

macro_rules! terms {
    ($($(#[$doc:meta])* $term:ident: $words:literal,)+) => {
        /// One meaning. Words are compared [`folded`], so the lists leave out case and blanks.
        #[derive(Clone, Copy)]
        pub(super) enum Term {
            $($(#[$doc])* $term,)+
        }

        const WORDS: &[(Term, &str)] = &[$((Term::$term, $words)),+];
    };
}

terms! {
    Players: "players player-names participants opponents teams player-order turn-order \
        playing-order order reihenfolge seating seats spieler spielerinnen mitspieler teilnehmer joueurs joueuses \
        jugadores giocatori spelers jogadores gracze hráči játékosok spelare spillere pelaajat \
        oyuncular jucători παίκτες игроки участники гравці بازیکنان بازیکنها اللاعبون اللاعبين \
        שחקנים खिलाड़ी ผู้เล่น プレイヤー プレーヤー 対局者 玩家 选手 플레이어",
    PlayerCount: "number-of-players player-count num-players no-of-players n-players spielerzahl \
        anzahl-spieler nombre-de-joueurs número-de-jugadores aantal-spelers 人数",
    Names: "names namen noms nombres nomi nomes imiona jména имена نامها",
    Player: "player p pl seat team spieler spielerin joueur joueuse j jugador jugadora giocatore \
        speler jogador gracz hráč játékos spelare spiller pelaaja oyuncu jucător παίκτης игрок \
        гравець بازیکن اللاعب لاعب שחקן खिलाड़ी ผู้เล่น プレイヤー プレーヤー 玩家 选手 플레이어",
    /// Other headings of the players' column.
    Who: "name who by played-by colour color wer farbe nom couleur nombre nome naam имя نام 名前",
    Colour: "red blue green yellow black grey gray pink white purple violet orange brown rot blau \
        grün gelb schwarz grau rouge bleu vert jaune noir rojo azul verde amarillo negro rosso blu \
        giallo nero rood blauw groen geel zwart красный синий зелёный жёлтый чёрный",
    FirstPlayer: "first-player starting-player start-player starter first starts begins opener \
        first-move first-turn first-to-play first-to-move goes-first who-starts who-goes-first \
        who-started started-by started beginning-player opening-player starting 1st-player \
        startspieler startspielerin erster-spieler beginnt anfänger premier-joueur commence \
        jugador-inicial primer-jugador empieza primo-giocatore inizia startspeler eerste-speler \
        primeiro-jogador jogador-inicial pierwszy-gracz zaczyna začíná начинает первый-игрок \
        первый-ход شروعکننده بازیکن-اول نفر-اول 先手 先攻 先手玩家 起始玩家 スタートプレイヤー 선",
    /// What follows the name of the player who starts.
    Starts: "starts started start starting starter begins began opens opened first goes-first \
        went-first plays-first played-first moves-first moved-first is-first was-first to-start \
        starts-the-game started-the-game will-start starting-player first-player is-the-starting-player beginnt startet \
        fängt-an startspieler commence empieza comienza inizia comincia begint começa zaczyna \
        začíná начинает 先手 先攻",
    Versus: "vs v versus against gegen contre contra contro tegen kontra против",
    And: "and und et y e en i och og ja és ve și και и та و",
    Rules: "rules preset rule ruleset regeln règles reglas regole regels regras zasady pravidla \
        правила قوانین ルール 规则",
    Options: "options option variant variants house-rules house-rule settings optionen variante \
        varianten hausregeln variantes opciones opzioni opties",
    Expansions: "expansions expansion extensions extension add-ons erweiterungen erweiterung \
        expansiones espansioni uitbreidingen expansões dodatki rozšíření дополнения 拡張 扩展",
    BaseGame: "base base-game basegame-only base-only standard default normal none no-expansions \
        carcassonne grundspiel basisspiel jeu-de-base juego-base keine aucune ninguna",
    Followers: "followers meeples followers-each meeples-each followers-per-player \
        meeples-per-player gefolgsleute partisans seguidores seguaci horigen",
    StartTile: "start start-tile starting-tile first-tile startkarte startplättchen \
        tuile-de-départ loseta-inicial starttegel",
    Farmers: "farmers farmer farms farm farming fields bauern wiesen paysans prés champs granjeros \
        campesinos contadini boeren fazendeiros rolnicy chłopi sedláci крестьяне поля کشاورز 草原",
    TinyCity: "tiny-city tiny-cities small-city small-cities tiny-city-rule small-city-rule \
        two-tile-city two-tile-cities 2-tile-city 2-tile-cities kleine-stadt",
    Inns: "inns-cathedrals inn-and-cathedral i&c wirtshäuser-und-kathedralen \
        auberges-et-cathédrales posadas-y-catedrales",
    Traders: "traders-builders t&b händler-und-baumeister marchands-et-bâtisseurs \
        constructores-y-comerciantes",
    River: "river-1 river-i fluss der-fluss rivière la-rivière río el-río fiume rivier река",
    Abbot: "abbots abt der-abt abbé abad abate аббат",
    Dragon: "princess-and-dragon princess-dragon p&d burgfräulein-und-drache princesse-et-dragon",
    With: "with using plus including mit avec con met com",
    Without: "no without not ohne keine kein sans sin senza zonder geen sem bez без بدون",
    Yes: "yes y true on 1 x enabled used included ja oui sí sim tak ano да بله نعم はい 是 wahr vrai verdadero",
    No: "no n false off 0 none disabled not-used unused excluded nein non nee não nie ne нет خیر نه لا いいえ 否 falsch faux \
        falso",
    End: "end ended the-end game-over end-of-game game-end game-ended final-scoring finished finish done ende \
        spielende fin fin-de-partie fine einde fim koniec konec конец پایان 終了 结束",
    Final: "final final-score final-scores final-result result endstand ergebnis score-final \
        résultat resultado risultato eindstand uitslag wynik итог نتیجه 結果",
    Leave: "leave leaves left quits quit drops-out dropped-out timed-out out-of-time",
    Board: "board position brett spielplan stellung plateau tablero tabellone bord plansza 盤面",
    ToMove: "to-move to-act to-play next next-player on-turn am-zug",
    Tie: "tie ties tie-break tie-breaker gleichstand égalité empate",
    Concede: "concede concedes conceded resign resigns resigned forfeit forfeits forfeited \
        gives-up gave-up gibt-auf abandonne abandona",
    /// Keys and headings that have no bearing on a game.
    Remark: "notes note comment comments remark remarks annotation description memo id time date \
        timestamp clock duration seconds location venue country club tournament league season \
        table board referee arbiter judge recorder recorded-by author annotator photo url link notiz \
        notizen bemerkung bemerkungen kommentar anmerkung datum zeit ort titel turnier tisch \
        commentaire remarque remarques heure lieu titre nota notas comentario comentarios fecha \
        hora lugar título data opmerking uwagi poznámka заметки примечание комментарий дата время \
        توضیحات یادداشت تاریخ メモ 備考 日付 备注 日期",
    /// What heads the list of turns.
    Moves: "moves turns züge coups jugadas mosse zetten ходы 棋譜",
    Game: "game match partie spiel partida partita игра",
    Turn: "turn move round no nr n num number step ply t m zug runde nummer tour coup numéro turno \
        jugada ronda mossa beurt zet jogada tura ruch tah kolo ход номер نوبت حرکت شماره دور 手番 \
        ターン 手 手数 回合 第 턴",
    Tile: "tile tiles card piece letter karte plättchen kärtchen kachel teil tuile loseta ficha \
        pieza tessera tegel peça kafelek płytka dílek kartička lapka bricka тайл плитка квадрат \
        کاشی بلاطة タイル 板块 地块 牌 图块 타일",
    X: "x col column spalte colonne columna colonna kolom столбец ستون 列",
    Y: "y row zeile reihe ligne fila riga rij строка ردیف سطر 行",
    Cell: "cell xy position pos coordinates coords coordinate square location where at koordinaten \
        case coordonnées posición casilla coordenadas posizione positie позиция координаты مختصات \
        位置 座標 坐标",
    /// The heading of one column that holds `y,x`.
    SwappedCell: "yx row-col row-column",
    Rotation: "rotation rot r angle orientation degrees deg rotated rotate turned quarter-turns \
        drehung winkel ausrichtung orientierung grad rotación giro ángulo orientación rotazione \
        rotatie draaiing hoek rotação obrót otočení поворот угол چرخش زاویه دوران 回転 向き 角度 旋转 \
        方向 회전",
    /// The heading of a column with a figure, a spot or a part of one.
    Choice: "follower followers meeple meeples figure spot feature claim choice action side segment \
        edge pawn on gefolgsmann figur männchen partisan pion seguidor seguace pedina horige pionek \
        figurka мипл подданный фишка مهره میپل پیرو ミープル コマ 米宝 随从 跟随者 미플",
    Score: "score scores points pts total totals punkte stand puntos punti punten pontos punkty \
        body очки счёт امتیاز 得点 得分",
    /// What may stand in a heading beside the word that says what the column holds.
    Qualifier: "the of id name no nr number type code letter coord coordinate coordinates pos \
        position placement placed drawn played in deg degrees grad cw clockwise koordinate",
    /// What may stand between the parts of a turn.
    Link: "at on in to with tile plays played places placed place play draws drew puts put a",
    Meeple: "follower meeple",
    Pass: "pass none no nothing nobody na nan null nil kein keiner aucun ninguno нет なし 无",
    Discard: "discard discarded discards unplayable abgelegt défaussée descartada",
    City: "city knight town stadt ville ciudad città stad cidade miasto město город شهر 都市 城市",
    Road: "road thief robber highwayman straße strasse weg route chemin camino strada estrada droga \
        cesta дорога جاده 道 道路",
    Field: "field farm farmer meadow wiese feld pré champ campo prado prato weiland weide pole поле \
        مزرعه 草原 草地",
    Monastery: "monastery cloister monk church kloster monastère abbaye monasterio monastero \
        klooster mosteiro klasztor klášter монастырь صومعه 修道院",
}

/// The meanings of each word, as one bit for each term.
static INDEX: LazyLock<FxHashMap<CompactString, u64>> = LazyLock::new(|| {
    let mut index = FxHashMap::default();
    for &(term, words) in WORDS {
        for word in words.split_whitespace() {
            *index.entry(folded(word)).or_default() |= term.bit();
        }
    }
    index
});

const _: () = assert!(WORDS.len() <= u64::BITS as usize);

/// In bytes. No term is longer, in any script.
const LONGEST: usize = 80;

/// All that a text means as a whole.
#[derive(Clone, Copy)]
pub(super) struct Meanings(u64);

impl Meanings {
    pub fn of(text: &str) -> Self {
        let found = (text.len() <= LONGEST).then(|| INDEX.get(&folded(text)).copied());
        Self(found.flatten().unwrap_or_default())
    }

    pub fn has(self, term: Term) -> bool {
        self.0 & term.bit() != 0
    }
}

impl Term {
    fn bit(self) -> u64 {
        1 << self as u32
    }

    /// Whether the whole text is a word for this.
    pub fn is(self, text: &str) -> bool {
        Meanings::of(text).has(self)
    }

    /// Whether a word for this stands in the text. Words of a letter or two are too common to
    /// count, but for those of Chinese and Japanese, which are written without blanks.
    pub fn occurs_in(self, text: &str) -> bool {
        let is_unspaced =
            |word: &str| word.chars().count() > 1 && word.chars().all(|c| c >= '\u{3040}');
        let within = |whole: CompactString| {
            INDEX.iter().any(|(word, &terms)| {
                Meanings(terms).has(self) && is_unspaced(word) && whole.contains(&**word)
            })
        };
        let mut words = text.split(|c: char| !c.is_alphanumeric()).take(100);
        words.any(|word| word.chars().count() > 2 && self.is(word))
            || (!text.is_ascii() && within(folded(text)))
    }
}

/// A small number in digits or in English, as a count or as a place in an order.
pub(super) fn small_number(text: &str) -> Option<usize> {
    let word = folded(text);
    let names = [
        "one first 1st",
        "two second 2nd",
        "three third 3rd",
        "four fourth 4th",
        "five fifth 5th",
        "six sixth 6th",
    ];
    let named = names.iter().position(|names| names.split(' ').any(|name| name == word));
    named.map(|index| index + 1).or_else(|| word.parse().ok().filter(|_| word.len() <= 2))
}
