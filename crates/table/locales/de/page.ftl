## The toolbar

carcassonne = Carcassonne
undo = Zurück
redo = Vor
hint = Tipp
games = Partien
new = Neu
open = Öffnen
save = Speichern
players = Spieler
rules = Regeln
language = Sprache
separator = {" · "}

## The board

board = Spielfläche. Pfeiltasten wählen ein Feld, R dreht das Plättchen, Enter legt es, I zeigt Gebiete.
cell = ({ $x }, { $y })
held-by = { $count ->
        [one] Besetzt
       *[other] Geteilt
    } von { $names }
open-cells = Freie Felder
open-cell = { $count ->
        [0] Totes Feld
       *[other] Feld
    } { $cell }
would-fit = { $count ->
        [0] Kein verbliebenes Plättchen passt.
        [one] { $count } verbliebenes Plättchen würde passen.
       *[other] { $count } verbliebene Plättchen würden passen.
    }
more-kinds = und { $count } weitere { $count ->
        [one] Sorte
       *[other] Sorten
    }
zoom-in = Vergrößern
zoom-out = Verkleinern
fit = Alles zeigen
better-mark = besser
turn = Zug
turn-of-turns = Zug { $turn } / { $turns }
pause = Pause
play-back = Abspielen
previous-turn = Voriger Zug
next-turn = Nächster Zug

## The bar under the board

this-turn = Dieser Zug
addressed = { $name }, { $request }
place-tile = lege dein Plättchen
place-second = lege ein zweites Plättchen
go-on = spiele weiter
choose-cell = { $count ->
        [1] Wähle das markierte Feld.
       *[other] Wähle eines der { $count } markierten Felder.
    }
choose-tile = Wähle eines der { $count } markierten Plättchen.
previewing = Auf { $cell }: { $ways ->
        [1] es passt nur so
       *[other] Drehung { $step } von { $ways }
    }.
wrong-tile = Falsches Plättchen
next-cell = Nächstes Feld
next-tile = Nächstes Plättchen
rotate = Drehen
place = Legen
which-tile = Was hat { $name } gezogen?
pick-from-left = Wähle aus den übrigen Plättchen.
how-to-correct = Zum Korrigieren wähle einen Zug im Verlauf.
shuffle-rest = Rest mischen
end-and-score = Beenden
pick-tile = Wählen
opening = Die Ausgangsstellung
start-tile = Das Startplättchen
turn-among = Zug { $turn } von { $turns }
correct-turn = Zug korrigieren
correct-last = Letzten Zug korrigieren
play-on-here = Ab hier spielen
to-end = Zum Ende
back-to-game = Zur Partie
winners = { $names } { $count ->
        [one] gewinnt
       *[other] teilen sich den Sieg
    }
final-score = Endstand { $scores }
score-sheet = Abrechnung
play-again = Neue Partie
thinking = { $name } überlegt
left-after-this = Danach noch { $count } Plättchen
hinting = Suche einen guten Zug …
hint-is = Tipp: { $move }.

## The players and the tabs

in-hand = { $label } im Vorrat: { $count }
projected = Der Punktestand, wenn die Partie jetzt endete
if-it-ended = bei Spielende:
has-left = ausgestiegen
score-track = Zählleiste
details = Einzelheiten
result = Ergebnis
log = Verlauf
tiles = Stapel
tiles-left = noch { $count }
review = Analyse
log-empty = Hier erscheint jeder Zug. Wenn du das Spiel nicht kennst, lies die Regeln.
show-turn = Diesen Zug zeigen
final-scoring = Schlusswertung
stack = { $name }: { $label }, noch { $copies }
total = Summe
farms = Wiesen
also-scored = Außerdem am Ende gewertet

## The review

review-about = Die Analyse misst jeden Zug am besten, den der Computer findet, und zeigt die Gewinnchancen aller.
review-game = Partie analysieren
review-new = Neue Züge analysieren
reviewing = Analysiere Zug { $turn } von { $turns }
reviewed-in-part = Nur { $count } von { $turns } Zügen { $count ->
        [one] wurde
       *[other] wurden
    } analysiert.
chances = Gewinnchance
chart = Die Gewinnchance aller Spieler, Zug für Zug
loss-points = { $points } Punkte
loss-chance = { $chance } Gewinnchance
loss-both = { $points } Punkte und { $chance } Gewinnchance
verdict-loses = Zug { $turn }: { $name } verliert { $loss }
verdict-best = Zug { $turn }: { $name } findet den besten Zug
slip = { $name } verliert danach { $loss }. Besser: { $better }.
played = Gespielt
better = Besser
try-it = Gegen den Computer ausprobieren
costliest = Teuerste Entscheidungen
it-loses = Das kostet { $loss }
turn-number = Zug { $turn }
report = Genauigkeit { $accuracy } · Ziehglück { $luck } Punkte

## Notices

dismiss = Ausblenden
correcting = Gib diesen Zug so ein, wie er gespielt wurde. { $count } { $count ->
        [one] späterer Zug folgt
       *[other] spätere Züge folgen
    }.
drop-them = Verwerfen
branch = Eine Variante
back-to-original = Zurück zur Originalpartie
no-answer = der Tisch antwortet nicht
server-lost = der Tisch antwortet nicht. Starte ihn mit „carcassonne play“ neu, um weiterzuspielen
kernel-lost = der Kernel des Notebooks ist beschäftigt oder beendet
other-game = auf dem Tisch liegt jetzt eine andere Partie

## Setting up

close = Schließen
cancel = Abbrechen
back = Zurück
done = Fertig
welcome = Lege Plättchen, besetze Straßen, Städte und Wiesen und sammle die meisten Punkte. Der Tisch zeigt dir jeden erlaubten Zug.
new-game = Neue Partie
last-game = Letzte Partie fortsetzen
start = Partie beginnen
person = Mensch
computer = Computer: { $level }
name-of-player = Name von Spieler { $seat }
who-plays = Wer spielt auf Platz { $seat }
remove-player = Spieler { $seat } entfernen
add-player = Spieler hinzufügen
expansions = Erweiterungen
options-of = Optionen für „{ $title }“
manner = Art der Partie
referee = Schiedsrichtermodus
referee-about = Am echten Tisch: Du wählst jedes gezogene Plättchen aus, und hier wird gezählt.
more-options = Regelsatz, Startwert und Optionen
seed = Startwert
seed-random = zufällig
points = Punkte
not-a-count = „{ $label }“ muss eine ganze Zahl von 0 bis { $most } sein

## Changing the course of a game

pace = Tempo der Computerzüge
pace-name = { $name ->
        [relaxed] gemütlich
        [instant] sofort
       *[normal] normal
    }
someone-leaves = Jemand verlässt die Partie
leaves = { $name } steigt aus
leave-title = Steigt { $name } aus?
leave-about = Die Figuren bleiben stehen, aber wer aussteigt, zieht nicht mehr und kann nicht gewinnen. „Zurück“ macht das rückgängig.
leave = Aussteigen
play-on-title = Ab Zug { $turn } weiterspielen
play-on-about = Das beginnt eine Variante. Du kannst zur jetzigen Partie zurückkehren{ $kept ->
        [yes] , und sie bleibt unter „Öffnen“
       *[no] {""}
    }.
play-on = Weiterspielen
end-now = Jetzt beenden und werten
end-title = Partie beenden?
end-about = Die Schlusswertung erfolgt jetzt; { $count } Plättchen { $count ->
        [one] bleibt
       *[other] bleiben
    } ungezogen. „Zurück“ macht das rückgängig.
end = Partie beenden
shuffle-title = Den Rest mischen?
shuffle-about = Der Tisch mischt die übrigen Plättchen und zieht ab jetzt selbst, folgt also keinem echten Tisch mehr. „Zurück“ macht das rückgängig.
shuffle = Mischen

## Opening and saving

open-game = Partie öffnen
choose-file = Datei wählen …
formats = Eine gespeicherte Partie, eine Stellung, Notation, eine Tabelle { $workbooks ->
        [no] (CSV)
       *[yes] (CSV, .xlsx, .ods)
    }, ein Protokoll von Board Game Arena oder ein Spielstand von JCloisterZone. Du kannst die Datei auch auf den Tisch ziehen.
paste = Oder Stellung, Link oder Züge einfügen
pasted = eingefügter Text
read-it = Einlesen
played-here = Hier gespielt
older-games = Ältere Partien zeigen
file-too-large = der Tisch öffnet Dateien bis { $most } MiB, und { $name } ist größer
file-unreadable = der Browser kann { $name } nicht lesen
games-in = Partien in { $name }
game-number = Partie { $number }
file-goes-on = Die Datei geht weiter: Nur ihre ersten { $count } Partien sind aufgeführt.
any-game = Nummer einer Partie
open-it = Öffnen
not-a-game-number = die Nummer einer Partie ist eine ganze Zahl ab 1
save-title = Partie speichern
save-record = Spielstand
save-record-about = Zum späteren Weiterspielen, hier oder im Code. { $deck }
with-deck = Er enthält die Reihenfolge des Stapels.
without-deck = Die verdeckten Plättchen fehlen darin.
save-notation = Notation
save-notation-about = Einfacher Text mit einer Zeile je Zug.
save-replay = Wiedergabe
save-replay-about = Eine Webseite zum Verschicken. Sie braucht kein Netz.
review-unfinished = Die Analyse ist nicht fertig und daher nur zum Teil enthalten.
nothing-saved = nichts wurde gespeichert: { $why }

## The rules and the keys

how-to-play = So wird gespielt
at-this-table = An diesem Tisch
pointing = Zeige oder tippe auf eine Straße, Stadt oder Wiese, um zu sehen, wem sie gehört und was sie wert ist. Ziehen verschiebt die Spielfläche, Mausrad oder zwei Finger zoomen.
this-game = Diese Partie: { $rules }.
arrows-n = Pfeile, N
shift-arrows = Umschalt+Pfeile
key-choose = Feld oder Plättchen wählen, den Drachen ziehen oder ein Gebot ändern
key-rotate = Das Plättchen drehen
key-place = Es legen, oder dem Tipp folgen
key-spot = Dieser Platz oder diese Wahl, oder nichts
key-kind = Andere Figur oder Aktion
key-undo = Zurück, vor
key-inspect = Das nächste Gebiet ansehen
key-cells = Tote Felder, und was auf die anderen passt
key-turns = Voriger Zug, nächster Zug
key-zoom = Vergrößern, verkleinern, alles zeigen
key-pan = Die Spielfläche verschieben

## Tournaments

tournament = Turnier
tournament-about = Wem die Zeit ausgeht, der verliert. Bei Gleichstand gewinnt, wer später beginnt.
minutes = Minuten je Person (0: keine Uhr)
increment = Sekunden extra je Plättchen
no-aids = Keine Hilfen
no-aids-about = Bis zum Ende keine Tipps, kein Zurück, keine Analyse, Plättchenliste oder Gebietswerte.
no-tile-list = Diese Partie läuft ohne Hilfen, daher werden die übrigen Plättchen nicht gezeigt.
time-left = Restzeit
stop-clocks = Uhren anhalten
start-clocks = Uhren starten

## The later expansions

less = Weniger
more = Mehr
also-for-sale = Außerdem im Angebot
which-for-sale = Was wurde für den Basar gezogen?
needs-bridge = Das kostet eine Brücke.
buried = { $count } davon { $count ->
        [one] liegt
       *[other] liegen
    } verdeckt unter { $count ->
        [one] einem Hügel
       *[other] Hügeln
    }.
