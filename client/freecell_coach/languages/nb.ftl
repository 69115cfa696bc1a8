### language

language-name = Norsk
language-aliases = no nn

command-quit = avslutt
command-help = hjelp
command-rules = regler
command-hint = hint
command-save = lagre
command-back = tilbake
command-skip = hopp neste
command-try = prøv
command-why = hvorfor
command-not = ikke og eller
command-undo = angre
command-redo = gjenta

### coach

## Kort og trekk

card =
    { $suit ->
        [C] kløver
        [D] ruter
        [H] hjerter
       *[S] spar
    } { $rank ->
        [A] ess
        [J] knekt
        [Q] dame
        [K] konge
       *[other] { $rank }
    }
list-comma = { $one }, { $other }
list-and = { $one } og { $other }
list-or = { $one } eller { $other }
so-many-cards =
    { $count ->
        [1] ett kort
       *[other] { $count } kort
    }
percent = { $number } %
under-one-percent = under 1 %
run = sekvensen fra { $card }
to-card = til { $host } i kolonne { $place }
to-column = til kolonne { $place } (tom)
to-cell = til celle { $place }
to-foundation = til grunnbunken
move = { $what } { $target }
do-move = Flytt { $move }.
later =
    { $moves ->
        [0] med en gang
        [1] i neste trekk
       *[other] { $moves } trekk senere
    }
look-at = Kortet du skal flytte, er { $card }.
move-winnable = Spillet kan fortsatt vinnes etterpå.
move-unknown = Det er ennå uvisst om spillet kan vinnes etterpå.
move-unwinnable = Spillet kan ikke vinnes etterpå.

## Dommer

thinking = Leter etter en løsning.
won = Spillet er vunnet.
verdict-winnable = Spillet kan fortsatt vinnes.
verdict-only-with-card-back = Spillet kan fortsatt vinnes, men bare ved å ta et kort tilbake fra en grunnbunke.
verdict-unwinnable = Spillet kan ikke vinnes herfra.
verdict-unwinnable-as-played = { verdict-unwinnable } { no-taking-back }
verdict-unwinnable-by-autoplay = Spillet kan ikke vinnes herfra, når hvert kort går hjem så snart det kan.
no-taking-back = Det forutsetter at ingen kort tas tilbake fra en grunnbunke.
verdict-unknown = Tiden strakk ikke til for å avgjøre om spillet kan vinnes. Et lengre søk kan gi svar.
allowed-lose = Men hvert av de tillatte trekkene taper det.
allowed-unproven = Men ingen av de tillatte trekkene er kjent for å holde på seieren.
allowed-idle = Men ingen av de tillatte trekkene hjelper.
take-back =
    { $moves ->
        [1] Angre ett trekk, så kan det vinnes igjen.
       *[other] Angre { $moves } trekk, så kan det vinnes igjen.
    }
take-back-unknown = Tiden strakk ikke til for å finne ut hvor langt tilbake du må.
never-winnable = Det kunne ikke vinnes fra starten heller, så ingen av trekkene har skylden.

## Grunner

ace-home = Et ess gjør ingen nytte noe annet sted.
safe-home = Det er trygt: ingen kort trenger å ligge på { $card }.
home-early = Spillet kan vinnes uten å legge flere kort på { $card }.
frees-for-home =
    { $direct ->
        [yes] Da frigjør du { $card }, som går til grunnbunken { $later }.
       *[no] Da nærmer du deg { $card }, som går til grunnbunken { $later }.
    }
frees-to-move =
    { $direct ->
        [yes] Da frigjør du { $card }, som { $later } går { $target }.
       *[no] Da nærmer du deg { $card }, som { $later } går { $target }.
    }
uncovers-host =
    { $direct ->
        [yes] Da frigjør du { $host }, så { $card } kan legges der { $later }.
       *[no] Da nærmer du deg { $host }, så { $card } kan legges der { $later }.
    }
empties-column = Da blir kolonne { $column } tom.
empties-column-later = Det er et skritt mot å tømme kolonne { $column }, som er tom { $later }.
frees-cell = Da blir celle { $place } ledig.
frees-cell-for = Da blir celle { $place } ledig, og { $card } trenger en celle { $later }.
makes-host = { $later } legges { $card } på { $host }.
leaves-cell = { $card } kommer ut igjen { $later } og går { $target }.
stays-in-cell = Løsningen klarer seg uten cellen, så { $card } kan vente der.
stays-in-column = Løsningen klarer seg uten den tomme kolonnen, så { $card } kan bli liggende der.
moves-on = { $card } kan vente: { $later } går kortet { $target }.
digs-for-next =
    { $depth ->
        [0] Da frigjør du { $card }, som er det neste kortet grunnbunken trenger.
        [1] Da nærmer du deg { $card }, som er det neste kortet grunnbunken trenger. Ett kort ligger fortsatt over.
       *[other] Da nærmer du deg { $card }, som er det neste kortet grunnbunken trenger. Det ligger fortsatt { $depth } kort over.
    }
digs-for-lowest =
    { $depth ->
        [0] Da frigjør du { $card }, og ingen kort i kolonne { $column } er lavere.
       *[other] Da nærmer du deg { $card }, og ingen kort i kolonne { $column } er lavere.
    }
uncovers-guest = Da frigjør du { $card }, som så kan legges på { $other }.
uncovers-place = Da frigjør du { $card }, så { $other } kan legges der.
uncovers = Da frigjør du { $card }.
builds = Da frigjør du { $card } uten å bruke en celle.
higher-host = Når to kort kan ta imot, velg det som ligger over høyere kort: { $host }, for under { $other } ligger { $low }.
supermove = Du har plass til å flytte disse { $size } kortene samlet: { $formula }.
taken-back = Det vinner du ingenting på: den korteste løsningen vi fant etterpå, legger { $card } tilbake.
comes-back = Løsningen trenger { $card } igjen.
comes-back-for = Det avdekker { $card }, som også skal tilbake.
undoes = Det gjør om det siste trekket ditt, som løsningen ikke trenger.

## Lærdommer

room-is = Så mange kort kan flyttes samlet: { $formula }.
room-single-cards = ett, for i dette spillet flyttes kortene enkeltvis
room-by-cells = frie celler ({ $cells }) + 1 = { $room }
room-no-column = frie celler ({ $cells }) + 1 = { $room }, og en tom kolonne ville doblet det
room-last-column = frie celler ({ $cells }) + 1 = { $room }, siden kolonnen du flytter til, ikke teller med
room-doubled = frie celler ({ $cells }) + 1, doblet for hver tom kolonne ({ $columns }) = { $room }
room-linear = (frie celler ({ $cells }) + 1) × (tomme kolonner ({ $columns }) + 1) = { $room }
room-linear-to-empty = (frie celler ({ $cells }) + 1) × (andre tomme kolonner ({ $columns }) + 1) = { $room }
room-additive = frie celler ({ $cells }) + tomme kolonner ({ $columns }) + 1 = { $room }
room-additive-to-empty = frie celler ({ $cells }) + andre tomme kolonner ({ $columns }) + 1 = { $room }
room-to-empty = frie celler ({ $cells }) + 1, doblet for hver av de andre tomme kolonnene ({ $columns }) = { $room }
card-under =
    { $card } ligger under { $depth ->
        [1] ett kort
       *[other] { $depth } kort
    } i kolonne { $column }
scan-aces = Finn essene og toerne før du flytter: { $aces }.
scan-twos =
    Av toerne er { $twos } { $count ->
        [1] lett
       *[other] lette
    } å nå.

## Blindveier

dead-end-covered = { $card } kommer aldri til grunnbunken: uansett hva du gjør, får du aldri flyttet { $blocker } bort fra det i kolonne { $column }.
dead-end-buried = { $card } kommer aldri til grunnbunken: det ligger under { $covers } i kolonne { $column }, og uansett hva du gjør, får du aldri flyttet { $blocker } bort fra { $support }.
dead-end-needs = { $blocker } trenger { $places }, og det får du ikke tak i tidsnok.
dead-end-order = { $card } kommer aldri til grunnbunken: alle veier som får { $previous } dit, etterlater det tildekket.
dead-end-too-wide = Ingen vei herfra fører til seier, men tiden strakk ikke til for å finne ut hvilket kort som sitter fast.
dead-end-runs-out =
    { $moves ->
        [1] Etter det mest naturlige trekket har du ingen trekk igjen.
       *[other] Det mest naturlige forsøket varer i { $moves } trekk, og så er det ingen trekk igjen.
    }
a-free-cell = en fri celle
an-empty-column = en tom kolonne

## Planer

plan-free-card = Gå etter { $card } i kolonne { $column }.
plan-send-home = Legg { $card } på grunnbunken.
plan-later-card = Gå etter { $card }.
plan-empty-column = Tøm kolonne { $column }.
plan-stage-column = Gjør klart til å tømme kolonne { $column }.
plan-free-cells =
    { $cells ->
        [1] Få tilbake en celle.
        [2] Få tilbake to celler.
       *[other] Få tilbake { $cells } celler.
    }
plan-tidy = Rydd opp i kolonnene.
plan-finish = Nå gjenstår det bare å legge kortene på grunnbunkene.
plan-distance =
    { $moves ->
        [1] Det tar ett trekk.
       *[other] Det tar { $moves } trekk.
    }
goal-room =
    { $kind ->
        [EMPTY_COLUMN] en tom kolonne
        [FREE_CELLS] flere frie celler
       *[other] avslutningen
    }
order-park = parker { $cards }
order-home = legg { $card } på grunnbunken
order-back = ta { $card } tilbake { $target }
order-build =
    { $what ->
        [run] flytt sekvensen fra { $card } til { $host }
        [parked] hent { $card } ut til { $host }
       *[card] legg { $card } på { $host }
    }
order-fill =
    { $what ->
        [run] flytt sekvensen fra { $card } til kolonne { $column } (tom)
        [parked] hent { $card } ut til kolonne { $column } (tom)
       *[card] legg { $card } i kolonne { $column } (tom)
    }
list-then = { $one }, og { $other }
recipe-then = Deretter: { $text }.
more-cards = { $count } kort til
recipe-waiting = { $cards } går til grunnbunken av seg selv, uansett hva du flytter.
recipe-home = { $cards } går til grunnbunken.
so-many-cells =
    { $count ->
        [1] én celle
        [2] to celler
        [3] tre celler
        [4] fire celler
       *[other] { $count } celler
    }
plan-cost = Det { $cost }.
cost-none =
    { $gained ->
        [0] koster ingen celle
        [1] koster ingen celle, og frigjør én
        [2] koster ingen celle, og frigjør to
       *[other] koster ingen celle, og frigjør { $gained }
    }
cost-part =
    { $back ->
        [0] koster { $cells } i alt
        [1] koster { $cells } og gir én tilbake
        [2] koster { $cells } og gir to tilbake
       *[other] koster { $cells } og gir { $back } tilbake
    }
cost-repaid =
    { $needed ->
        [1] låner én celle, og du får den tilbake
        [2] låner to celler, og du får begge tilbake
       *[other] låner { $cells }, og du får alle tilbake
    }
cost-profit =
    { $gained ->
        [1] låner { $cells }, og etterpå har du én mer fri enn nå
       *[other] låner { $cells }, og etterpå har du { $gained } flere frie enn nå
    }
plan-gains-columns =
    { $count ->
        [1] Du får også en tom kolonne.
       *[other] Du får også { $count } tomme kolonner.
    }
plan-uses-columns =
    { $count ->
        [1] Det bruker opp en tom kolonne.
       *[other] Det bruker opp { $count } tomme kolonner.
    }
nearer-card = { $card } ser nærmere ut, men den direkte veien dit ({ $moves })
quicker-way = Det finnes en raskere vei til { $card } ({ $moves }), men den
why-not-loses = { $rival } taper spillet.
why-not-cost = { $rival } { $cost }.
why-not-leads-nowhere = { $rival } gir et vanskeligere spill.
why-not-odds = Sjansen etter det er { $chance }, mot { $best } etter denne planen.
plan-left = Da forlater du planen mot { $goal }.
plan-replaced = Du har forlatt planen mot { $goal }, så her er en ny.
plan-dips = Sjansen faller til { $after } her, fordi en spiller som ikke kjenner planen, ville gått seg bort. Når planen er fullført, er den { $chance }.
lower-for-now = Sjansen er høyere akkurat nå, men planen ender på { $chance }.
lower-than-plan = Det kan være like trygt, men det første hintet hører til en plan, og du kommer lenger ved å holde deg til den.
lower-goes-back = Løsningen går tilbake til en stilling hintene har ført deg gjennom, så trekket står ikke først.
lower-takes-back = Etterpå kan spillet bare vinnes ved å ta et kort tilbake.

## Hva planen trenger et trekk til

need-goal = da nærmer du deg { $card }
do-aside = Før du går etter målet, flytt { $move }.
need-and-home = { $text }, når { $cards } har gått til grunnbunken
need-goal-now = da frigjør du { $card }, kortet du er ute etter
need-and-then = { $text }, og resten av veien er { $moves }
on-the-way = { $text }, på veien mot { $goal }.
need-host-for =
    { $direct ->
        [yes] da frigjør du { $card }, som skal ta imot { $guest }
       *[no] da nærmer du deg { $card }, som skal ta imot { $guest }
    }
need-home-for = { need-home } og slipper { $next } fram
need-follower = da kan { $card } følge etter
need-build-for = der skal { $card } ta imot { $guest }
need-space-for = { need-space }, og der skal { $guest } ligge
need-space-room = { need-space }, og den plassen trenger du for å flytte { $guest }
need-cell-for = da frigjør du cellen du trenger til { $guest }
need-cell-room = da frigjør du en celle, og den plassen trenger du for å flytte { $guest }
need-out-home = { $card } blir ikke liggende: kortet går til grunnbunken før planen er ferdig.
to-host = til { $host }
to-empty = til en tom kolonne
order-covers = { $card } må flyttes først: når { $other } ligger over, kommer det ikke løs.
order-room = Sekvensen må flyttes først: når { $other } er flyttet, er det ikke plass til den.
move-back = { $what } tilbake fra grunnbunken { $target }
plan-stage-card = Arbeid deg fram mot { $card }.
plan-stage = Arbeid mot { $goal }.
plan-goes-on = Det er én etappe av en lengre plan.
plan-leaves-no-room = Da har du ingen frie celler, så neste plan må vinne en tilbake.
plan-parked-go-home = Men { $cards } kan så gå til grunnbunken, og da får du plass igjen.
lesson-after-that = Etter det trekket er det slik: { $text }
plan-parked-comes-out = Da er cellene fulle, men { $card } kan så legges på { $host }.
why-not-stuck = { $rival } lar { $cards } ligge i en celle uten noen rask vei ut.
goal-reached = Målet er nådd: { $card } er på grunnbunken.
goal-emptied = Nå har du den tomme kolonnen som planen gikk ut på.
goal-passed = Det følger planen.
grade-hinted = Du hadde fått et hint til dette trekket.
grade-to-and-fro = Dette trekket er gjort herfra før, så det bringer deg ikke videre.
grade-no-change = Dette trekket endrer bare rekkefølgen på cellene eller kolonnene.
par-hinted = De fleste trekkene var hintet, så par sier lite om ditt eget spill.
summary-as-good-as-won = Spillet var vunnet: etter { $played } trekk gjensto det bare å sende kortene til grunnbunkene.
lesson-lost-here = Spillet ble tapt i trekk { $number }.
lesson-slipped-and-lost = Spillet glapp { $when }, fra en sjanse på { $before }, og ble tapt i trekk { $number }.
lesson-hard-deal = Dette var en vanskelig utdeling, og det er ingen skam å tape den: sjansen var aldri over { $chance }.
lesson-hard-turn = Det snudde { $when }.
lesson-detour = Du var aldri i fare. Den lengste omveien tok du { $when }, og det fantes en seier som var { $wasted } trekk kortere.
cause-wrong-order = Du hadde riktig idé, men feil rekkefølge: { $first } måtte komme før { $move }.
take-back-further = Angre { $moves } trekk, tilbake dit du hadde en rimelig sjanse. Færre holder bare med perfekt spill.
obstacle-low = Denne utdelingen står og faller med { $cards }, som grunnbunkene trenger tidlig.
obstacle-hosts = Denne utdelingen står og faller med { $cards }: før ett av dem er frigjort, har ikke { $guests } noe kort å ligge på.
obstacle-host = Denne utdelingen står og faller med { $cards }, som ligger begravd og skal ta imot { $guests }.
obstacle-nearest = Av dem har { $card } færrest kort over seg.
need-column = det er et skritt mot å tømme kolonne { $column }
need-column-now = da blir kolonne { $column } tom
need-space =
    { $direct ->
        [yes] da blir kolonne { $column } tom
       *[no] det er et skritt mot å tømme kolonne { $column }
    }
need-home =
    { $direct ->
        [yes] da frigjør du { $card }, som så går til grunnbunken
       *[no] da nærmer du deg { $card }, som så går til grunnbunken
    }
need-reached =
    { $zone ->
        [CELL] da får du en celle tilbake
       *[COLUMN] da blir en kolonne tom
    }
need-reached-and-uncovers = da kommer { $card } fram
need-and-places = { $text }, og de neste trekkene finner plass til { $cards }
lesson-lost-later = Det var tapt for godt i trekk { $number }.
cause-moved-twice = Der flyttet du { $card } { $times } ganger.
cause-nothing-home = De trekkene fikk ingen kort til grunnbunkene.
cause-host-gone = Du sendte { $card } til grunnbunken mens { $guest } fortsatt trengte kortet.
column-unbuildable-low = Da fyller du en tom kolonne med { $card }, som er for lavt til å bygge på.
need-cell = da får du en celle tilbake
need-out = { $card } blir ikke liggende: kortet kommer ut igjen { $target }.
guest-parked = { $what } fra cellen
guest-on-goal = { $what }, som ligger over { $card }
guest-in-column = { $what } fra kolonnen du tømmer

## Sammenligning av trekk

compare-moves = å flytte { $moves }
compare-plan = trenerens plan
compare-shortest = trenerens løsning
path-lost = Velger du { $name }, kan ikke spillet vinnes.
path-won = { $name } vinner spillet.
path-unknown = Tiden strakk ikke til for å avgjøre om spillet kan vinnes hvis du velger { $name }.
path-towards = { $name } kan føre videre mot { $goal }, hvis du fortsetter slik.
path-gains = { $name } gir deg { $goal }.
path-aimless = { $name } taper ikke, men er ikke et steg mot noe mål innen rekkevidde.
path-plan = Dette er trenerens plan.
path-room = Etter alt dette har du { $room }.
path-room-and-chance = Etter alt dette har du { $room }, og sjansen er { $chance }.
path-length = Den korteste løsningen vi fant, tar { $moves } trekk i alt.
room-of =
    { $cells ->
        [0] ingen frie celler
        [1] én fri celle
       *[other] { $cells } frie celler
    }{ $columns ->
        [0] { "" }
        [1] { " " }og en tom kolonne
       *[other] { " " }og { $columns } tomme kolonner
    }
compare-is-plan = Det er trenerens egen plan.
compare-unknown = Det er uvisst hva som er best.
compare-both-lose = Ingen av delene redder spillet.
compare-only-win = Bare ved { $name } kan spillet fortsatt vinnes.
compare-shorter = { $name } er raskere, med { $count } trekk.
compare-safer = { $name } er tryggere: { $chance } mot { $other }.
compare-safer-by-cells =
    { $count ->
        [1] { $name } er tryggere, { $chance } mot { $other }: du får én fri celle mer.
       *[other] { $name } er tryggere, { $chance } mot { $other }: du får { $count } flere frie celler.
    }
compare-safer-on-the-way = De ender omtrent likt, men { $name } gir mer rom for feil underveis.
compare-level = Det er lite som skiller dem.

## Lærdommen av et spill

lesson-moves =
    { $count ->
        [1] i trekk { $first }
        [2] i trekk { $first } og { $last }
       *[other] i trekk { $first } til { $last }
    }
lesson-some-moves = i trekk { $moves }
lesson-and-after = { $when } og like etter
move-number = { $number }
fall = sjansen falt fra { $before } til { $after }
lesson-lost = Spillet glapp { $when }: { $fall }.
lesson-close-call = Nærmest et tap var du { $when }: { $fall }.
lesson-setback = Spillet snudde { $when }: { $fall }.
lesson-no-close-call = Sjansen din falt aldri mye.
lesson-only-a-dip = Sjansen din falt { $when }, men ingen feil kostet deg mye av den.
lesson-instead = Denne planen kunne du valgt i stedet.
cause-bought-and-filled =
    { $king ->
        [yes] Du betalte { $cells } for kolonne { $column }, og la så { $card } der, som bare kan gå videre til grunnbunken.
       *[no] Du betalte { $cells } for kolonne { $column }, og fylte den så med { $card }.
    }
cause-filled =
    { $king ->
        [yes] Du ga den tomme kolonne { $column } til { $card }, som bare kan gå videre til grunnbunken.
       *[no] Du ga fra deg den tomme kolonne { $column } til { $card }.
    }
cause-paid-for-card = Du fikk fri { $card }, men betalte { $cells } for det.
cause-paid-for-column = Du tømte en kolonne, men betalte { $cells } for det.
cause-parked =
    { $free ->
        [0] Du parkerte { $cards } uten å frigjøre noe kort for grunnbunkene, og da var ingen celle fri.
        [1] Du parkerte { $cards } uten å frigjøre noe kort for grunnbunkene, og da var bare én celle fri.
       *[other] Du parkerte { $cards } uten å frigjøre noe kort for grunnbunkene.
    }
cause-buried =
    { $depth ->
        [1] Du dekket til { $card }, som er det neste kortet grunnbunken trenger.
       *[other] Du begravde { $card } dypere, enda det er det neste kortet grunnbunken trenger.
    }
cause-stuck =
    { $count ->
        [1] Du lot { $cards } ligge i en celle, uten noen rask vei ut.
       *[other] Du lot { $cards } ligge i cellene, uten noen rask vei ut.
    }
cause-wrong-way =
    { $lost ->
        [yes] Du fikk fri { $card }, men det kostet deg spillet.
       *[no] Du fikk fri { $card }, men på en måte som ga et vanskeligere spill.
    }
cause-wrong-goal =
    { $lost ->
        [yes] Du oppnådde litt, men det kostet deg spillet.
       *[no] Du oppnådde litt, men på en måte som ga et vanskeligere spill.
    }
cause-no-goal = Du fikk ingen kort til grunnbunken, og ikke mer plass.

## Advarsler

would-lose = Flytter du { $move }, er spillet tapt.
game-lost = Det finnes flere trekk, men ingen av dem fører til seier.
no-moves = Det finnes ingen lovlige trekk igjen.
risky-move = Det er risikabelt å flytte { $move }: da er sjansen { $chance }, mens trenerens plan fører til { $best }.
missed-chance = Å flytte { $move } går glipp av en bedre plan: sjansen blir stående på { $chance }, mens planen fører til { $best }.
so-many-moves =
    { $exact ->
        [yes] { $losing } av de { $moves } trekkene
       *[no] minst { $losing } av de { $moves } trekkene
    }
narrow-place = Pass på: { $count } her taper.
tempting-loss = Det kan friste å flytte { $move }, men da er spillet tapt.
tempting-risk = Det kan friste å flytte { $move }, men det er risikabelt.
tempting-odds = Da er sjansen { $chance }, mens trenerens plan fører til { $best }.
think-twice = Tenk deg om før du flytter { $move }.
stored-king = { $card } kommer bare ut av cellen til en tom kolonne eller til grunnbunken, og ingen kolonne er tom.
stored-no-host = { $card } kommer ikke raskt ut av cellen: ingen av kortene i kolonnene kan ta imot.
stored-deep-host = { $card } kommer ikke raskt ut av cellen: det nærmeste kortet i kolonnene som kan ta imot, { $host }, ligger under { $depth } kort i kolonne { $column }.
stored-long = { $card } har ligget i cellen i { $moves } trekk.
cells-full = Alle cellene er opptatt, og ingen av kortene der kan komme ut.
cells-left =
    { $free ->
        [0] Da er den siste cellen opptatt, og du kan bare flytte ett kort om gangen.
        [1] Da har du én fri celle igjen, og ingen av kortene i cellene kan komme ut.
       *[other] Da har du { $free } frie celler igjen, og ingen av kortene i cellene kan komme ut.
    }
cells-now =
    { $free ->
        [0] Når alle cellene er opptatt, kan du bare flytte ett kort om gangen.
        [1] Du har bare én fri celle, og ingen av kortene i cellene kan komme ut.
       *[other] Du har bare { $free } frie celler, og ingen av kortene i cellene kan komme ut.
    }
column-unbuildable = Det fyller en tom kolonne uten at du har noe å legge på { $card }: { $guests } ligger begravd.
column-capacity = Den lengste sekvensen du kan flytte, går ned fra { $before } til { $after } kort.
tidying-move = Det rydder i de høye kortene, men hjelper ikke grunnbunkene.
tidying-position = Det begynner å bli orden på de høye kortene, men grunnbunkene venter.
tidying-play = De siste { $moves } trekkene dine har ikke hjulpet grunnbunkene.
still-buried = { $card } ligger fortsatt under { $depth } kort i kolonne { $column }.
buries = Da havner { $card } dypere i kolonne { $column }, og det er det neste kortet grunnbunken trenger.
other-host = { $host } i kolonne { $column } gjør samme nytten, og der ligger det ingen kort som grunnbunkene venter på.
buries-low = Da havner { $card } dypere i kolonne { $column }, og det kortet trenger du snart.
take-higher-host = Når to kort kan ta imot, velg det som ligger over høyere kort: { $host } i kolonne { $column }.
run-covers = Sekvensen på { $size } kort i kolonne { $column } dekker { $card }, og du har bare plass til å flytte { $room }.
run-holds-column = Sekvensen på { $size } kort binder opp kolonne { $column }, for du har bare plass til å flytte { $room }.
last-host = { $card } er det eneste kortet innen rekkevidde som { $guest } kan legges på, og et kort kommer aldri tilbake fra grunnbunken.
aimless-moves = De siste { $moves } trekkene gjorde ingen skade, men de førte deg ikke nærmere seieren. Velg et mål.
impulsive-undos = Du har ombestemt deg { $undos } ganger på { $moves } trekk. Prøv å tenke tre trekk fram før du rører et kort.

## Karakterer

grade-best = Beste trekk: ingen kortere løsning er kjent.
grade-good = Godt trekk: løsningen blir ett trekk lengre enn den beste vi kjenner.
grade-inaccuracy = Unøyaktig: spillet kan fortsatt vinnes, men den beste løsningen vi fant, er { $wasted } trekk lengre.
grade-mistake = Feil: spillet kan fortsatt vinnes, men den beste løsningen vi fant, er { $wasted } trekk lengre.
grade-blunder = Tabbe: spillet kunne vinnes før dette trekket, men ikke etter.
grade-already-lost = Spillet var allerede tapt før dette trekket.
grade-unknown = Tiden strakk ikke til for å vurdere dette trekket.
grade-unmeasured = Spillet kan fortsatt vinnes, men tiden strakk ikke til for å finne ut hvor raskt.
grade-lost-by-now = Spillet er tapt etter dette trekket, men kan ha vært tapt tidligere.
grade-unweighed = Spillet kan fortsatt vinnes, men tiden strakk ikke til for å finne ut hvor trygt trekket er.
grade-guessed = Dette trekket ble ikke sett, bare utledet av stillingene før og etter, så det får ingen karakter.
safety-best = Beste trekk: treneren kjenner ingenting som er klart tryggere.
safety-good = Godt trekk: det koster lite eller ingenting av sjansen din.
safety-inaccuracy = Unøyaktighet: nå er sjansen { $chance }, mens trenerens plan fører til { $best }.
safety-mistake = Feil: spillet kan fortsatt vinnes, men nå er sjansen { $chance }, mens trenerens plan fører til { $best }.
safety-undecided = Dette trekket kan ha tapt spillet: nå er sjansen { $chance }, mens trenerens plan fører til { $best }.
safety-missed = En tapt mulighet: trekket gjør ingen skade, men trenerens plan ville løftet sjansen fra { $chance } til { $best }.
safety-missed-again = Dette trekket koster lite i seg selv. Planen du kunne valgt, regnes bare mot trekk { $number }.
keeps-to-plan =
    { $turn ->
        [1] Det er neste steg mot { $goal }.
        [2] Du er på god vei mot { $goal }.
       *[0] Det følger planen mot { $goal }.
    }
step-of-plan-best = Beste trekk: det er et steg i den tryggeste planen, mot { $goal }.
step-of-plan-good = Godt trekk: det er et steg i en god plan mot { $goal }.
well-found = Godt funnet: { $count } ville ha tapt.
instead =
    { $why ->
        [blunder] Du kunne ha vunnet ved å flytte { $move }.
        [safer] Det er tryggere å flytte { $move }.
       *[quicker] Det går raskere om du flytter { $move }.
    }

## Oppsummeringer

summary-won = Du vant på { $played } trekk, medregnet alle kort som gikk til grunnbunkene.
summary-won-by-hand = Du vant på { $played } trekk, uten kortene som gikk til grunnbunkene av seg selv.
summary-best-known = Den korteste kjente løsningen er på { $best } trekk.
summary-unbeaten = Ingen kortere løsning er kjent.
summary-lost = Spillet gikk tapt i trekk { $number }, da du flyttet { $move }.
summary-lost-between = Spillet gikk tapt mellom trekk { $first } og { $last }. Med mer tid kan det gå an å finne nøyaktig hvor.
summary-lost-by = Spillet var tapt senest etter trekk { $last }. Det er uvisst om det noen gang kunne vinnes.
summary-never-winnable = Dette spillet kunne ikke vinnes fra starten av, så ingen av trekkene har skylden.
summary-given-up =
    Spillet kunne fortsatt vinnes, på { $moves ->
        [1] ett trekk
       *[other] { $moves } trekk
    } til. Der du stoppet, kan du begynne med å flytte { $move }.
summary-unknown = Tiden strakk ikke til for å avgjøre om den siste stillingen kan vinnes.
summary-ungraded =
    Tiden strakk ikke til for å vurdere { $count ->
        [1] ett av trekkene
       *[other] { $count } av trekkene
    }, så presisjonen oppgis ikke.
par-over =
    { $over ->
        [1] Du brukte ett trekk mer enn par.
       *[other] Du brukte { $over } trekk mer enn par.
    }
par-met = Du klarte par.
par-perfect = Du klarte par, og det er bevist at ingen løsning er kortere.
par-detours = Det fantes en raskere vei { $detours }.
par-detour = { $when } ({ $wasted } ekstra)
par-no-detour = Ingen enkelte trekk peker seg ut som årsaken.

## Vaner, og hva du kan øve på

habit-cells-running-out = Fyller opp cellene
practice-cells-running-out = Før du bruker en av de siste cellene, finn trekket som gjør en celle ledig igjen.
habit-cell-as-storage = Parkerer kort uten vei ut
practice-cell-as-storage = Før du legger et kort i en celle, finn kortet det senere skal legges på.
habit-empty-column-wasted = Sløser med tomme kolonner
practice-empty-column-wasted = Fyll en tom kolonne bare når det frigjør et kort til grunnbunken, eller du ser det neste kortet du kan bygge der.
habit-low-cards-neglected = Rydder i høye kort først
practice-low-cards-neglected = Finn essene og toerne først, og velg helst trekk som tar kort bort fra dem.
habit-low-card-buried = Begraver lave kort
practice-low-card-buried = Før du bygger på en kolonne, se etter om den skjuler det neste kortet til en grunnbunke.
habit-overlong-run = Bygger sekvenser som er for lange til å flyttes
practice-overlong-run = Før du forlenger en sekvens, se hva som ligger under den, og tell hvor mange kort du kan flytte.
habit-premature-foundation = Legger kort på grunnbunken for tidlig
practice-premature-foundation = Før et kort går til grunnbunken, sjekk at de to kortene som passer på det, har et annet sted å gå.
habit-aimless-moves = Flytter uten mål
practice-aimless-moves = Før du flytter: si hvilket kort du graver etter, eller hvilken kolonne du tømmer.
habit-aimless-parking = Bruker celler uten å få noe igjen
practice-aimless-parking = Parker et kort bare når du ser hvert trekk fram til kortet eller kolonnen du får for det.
habit-costly-goal = Betaler for mye for et mål
practice-costly-goal = Tell cellene et mål koster og gir tilbake, og sammenlign med ett annet mål før du begynner.
habit-impulsive-undo = Flytter først og tenker etterpå
practice-impulsive-undo = Spill tre trekk i hodet før du gjør det første.

## Trekk som avvises

illegal-no-such-column = det finnes ingen kolonne { $place }
illegal-no-such-cell = det finnes ingen celle { $place }
illegal-from-foundation = et kort kommer tilbake fra en grunnbunke bare med regelen om at kort kan tas tilbake: velg den hvis spillet ditt har den
illegal-not-on-foundation = { $card } ligger ikke øverst på en grunnbunke
illegal-none-comes-back = ingen kort fra grunnbunkene kan gå til { $place }
illegal-which-foundation = flere kort kan komme tilbake til { $place }: oppgi hvilket, som i h5=7S
illegal-column-empty = kolonne { $place } er tom
illegal-cell-empty = celle { $place } er tom
illegal-too-few-cards = det ligger ikke { $count } kort der
illegal-same-place = { $card } ligger der allerede
illegal-not-a-run = { $card } er dekket, og kortene oppå ligger ikke i sekvens med det
illegal-one-at-a-time = celler og grunnbunker tar ett kort om gangen
illegal-cell-taken = celle { $place } er opptatt av { $other }
illegal-not-next = { $card } kan ikke gå til grunnbunken før { $other }
illegal-wrong-colour-or-rank = { $card } kan ikke legges på { $other }: kortet må være ett trinn lavere, og rødt på svart eller svart på rødt
illegal-wrong-suit-or-rank = { $card } kan ikke legges på { $other }: kortet må være ett trinn lavere og av samme sort
illegal-kings-only = i dette spillet kan bare en konge legges i en tom kolonne, ikke { $card }
illegal-no-room = sekvensen som begynner med { $card }, har { $count } kort, og du har bare plass til å flytte { $room }
sentence = { $text }.
how-to-move = Det er ikke et trekk. Skriv hvorfra og hvorhen, for eksempel 3a, 18 eller 5h.
too-many-steps = et spill kan ha høyst { $limit } trekk og angringer
too-many-undos =
    { $played ->
        [0] Det er ingen trekk å angre.
        [1] Du kan angre ett trekk.
       *[other] Du kan angre fra 1 til { $played } trekk.
    }

## Inndata som avvises

on-line = linje { $line }: { $cause }
on-move =
    trekk { $number } ({ $word }) er ulovlig: { $cause }.
    Stillingen da:
    { $board }
on-numbered-move = trekk { $number } er ulovlig: { $cause }
on-allowed-move = tillatt trekk { $number } er ulovlig: { $cause }
on-the-move = trekket er ulovlig: { $cause }
maybe-autoplay = { $cause }. Trekkene går opp hvis kort går til grunnbunkene av seg selv: sett autoplay til { $rule }
other-variant = referatet går opp som { $variant }: oppgi den varianten hvis det var den som ble spilt. Slik det ble lest: { $cause }
maybe-variant = { $cause } (er det { $variant }?)
cannot-follow = denne stillingen kan ikke komme her: { $cause }
not-one-move-on = den er ikke ett trekk unna den forrige
wrong-column-count = stillingen har { $found } kolonner, men { $variant } har { $columns }
too-many-cells = stillingen bruker { $used } celler, men reglene tillater { $cells }
too-few-cells = { $variant } deler ut { $dealt } kort i cellene, så { $cells } celler er for få
wrong-column-number = et spill har { $least } til { $most } kolonner, ikke { $columns }
wrong-cell-count = et spill har 0 til { $most } frie celler, ikke { $cells }
not-one-deck = kortene er ikke én hel kortstokk: { $faults }
cards-doubled = dobbelt opp av { $cards }
cards-missing = mangler { $cards }
both-faults = { $one }; { $other }
too-many-cards = stillingen har langt flere enn 52 kort
no-such-deal = utdeling { $deal } finnes ikke: Microsofts utdelinger går fra 1 til { $last }. For en utdeling med en annen nummerering, som PySolFCs egen, sender du stillingen i stedet.
backward-range = rekken slutter med utdeling { $last }, før den første utdelingen, { $deal }
foreign-deal = { $name } kan være et annet spill, et annet program eller en annen regel, så nummeret avgjør ikke hva som ble spilt. Send stillingen i stedet. For Microsofts utdeling skriver du bare nummeret, som i #617, og setter merknader på en linje som begynner med #.
two-decks = det er { $count } kort, men treneren spiller bare med én kortstokk på 52
json-card = { $card } under "{ $key }" er ikke et kort: skriv "TD", eller et objekt med valør fra 1 til 13 og farge som bokstav eller navn
cannot-take-back = kan ikke angre { $asked } av de { $played } trekkene som er gjort
not-a-card = { $word } er ikke et kort
not-a-foundation = { $word } er ikke en grunnbunke: skriv den som H-4, eller H-0 hvis den er tom
not-a-pile = { $cards } er verken det øverste kortet i én grunnbunke eller en hel bunke
not-a-move = { $word } er ikke et trekk: skriv hvorfra og hvorhen, for eksempel 3a, 18 eller 5h
undo-is-no-move = { $word } angrer, og er ikke et trekk
unclear-line = { $word } ligner et trekk eller et kort, men linjen kan ikke leses som trekk: rett den, eller sett en merknad i parentes
before-the-game = { $word } ligner et trekk eller et kort, men står foran utdelingen eller stillingen: flytt det, eller begynn linjen med #
host-not-free = { $card } ligger ikke fritt til å bygge på
no-such-place = ingen slik plass er ledig for { $card }
ambiguous-move = { $card } kan gå til flere kolonner: oppgi kortet det legges på, eller si at kolonnen er tom
ambiguous-board = stillingen kan leses { $one }, eller { $other }: oppgi om linjene er rader eller kolonner (layout), eller merk cellene og kolonnene
doubtful-board = stillingen kan leses { $reading }, men ingenting viser at det er meningen: oppgi om linjene er rader eller kolonner (layout), merk cellene, eller skriv ':' for en tom kolonne
cell-or-home = { $cards } kan ligge i en celle eller på en grunnbunke: skriv «Celler:» og «Grunnbunker:» foran kortene
unplaced-columns = stillingen viser ikke hvor de tomme kolonnene er, så trekkene kan bli lest feil: skriv ':' for en tom kolonne, eller '--' i en rad
shapeless-board = { $lines } linjer med { $lengths } kort er verken { $columns } kolonner eller rader som står rett under { $columns }; skriv ':' for en tom kolonne, eller oppgi layout
ambiguous-moves = trekkene ender i ulike stillinger med ulike konvensjoner; legg til en linje som 'Settings: autoplay=microsoft autoplay-at-start=no bare-move=by-cells'
as-rows = med en rad på hver linje
as-columns = med en kolonne på hver linje
as-headed = { $lines } og linje { $line } som celler eller grunnbunker
second-record = her begynner et nytt referat; oppgi ett om gangen
maybe-second-record = dette kan være tittelen på et nytt referat: skriv utdelingen som i #617, eller sett en merknad i parentes
unknown-setting = { $word } er ikke en innstilling som denne utgaven kjenner
empty-text = teksten er tom
binary-data = dette er binære data, ikke en stilling eller et spillreferat
no-game-found = fant verken en stilling eller et utdelingsnummer som #617; teksten begynner med { $start }
text-too-large = teksten er på { $size } byte, og grensen er { $limit } KiB
too-many-lines = teksten har { $lines } linjer, og grensen er { $limit }
line-too-long = en linje kan ha høyst { $limit } tegn
xml-entities = XML-entiteter godtas ikke
malformed-xml = XML-en er ugyldig: { $detail }
unknown-xml = roten i XML-en er { $root }; bare KPats 'kpat-game' kan leses
other-game = det lagrede spillet er { $game }, ikke FreeCell
wrong-run = det ligger { $found } kort på kortet som flyttes, ikke { $said }
no-such-pile = { $pile }, posisjon { $position }, er ingen plass i FreeCell
malformed-json = JSON-en er ugyldig: { $detail }
json-too-deep = JSON-en er nøstet for dypt, eller har et for langt tall
json-board-shape = en stilling i JSON trenger lister med kort, én for hver kolonne, under "{ $key }"
json-two-boards = JSON-teksten har mer enn én stilling: oppgi bare den du mener
json-gap = en kolonne under "{ $key }" har en null, eller et kort med valør 0: oppgi én liste for hver kolonne, ikke for hver rad, med valører fra 1 til 13
json-card-order = kortenes { $key } stemmer ikke med rekkefølgen i kolonnen: sett det innerste kortet først, og utelat { $key }
json-card-list = "{ $key }" må være en liste med kort
json-unread-key = { $key } i JSON-teksten kan ikke leses: oppgi bare kolonnene, cellene og grunnbunkene, én gang hver
html = dette er HTML-koden til en nettside: kopier stillingen eller trekkene slik siden viser dem
json-too-large = JSON-en har flere verdier enn noen forespørsel kan ha
unknown-field = { $where } har ikke feltet { $name }; det har { $choices }
unknown-field-number = { $where } har et felt nummer { $number } som denne utgaven ikke kjenner
misplaced-field = { $name } ville blitt oversett her: det hører hjemme i { $home }
repeated-field = { $name } er oppgitt to ganger
unknown-name = { $kind } { $name } finnes ikke; valgene er { $choices }
unknown-value = { $kind } { $number } finnes ikke
wrong-shape = { $where } må skrives som { $shape }
wrong-value = { $where } kan ikke være { $value }: feltet tar { $kind ->
        [text] tekst i anførselstegn, med hele Unicode-tegn
        [bytes] byte i base64
        [bool] true eller false
        [number] et tall
        [duration] sekunder i anførselstegn, som "0.5s"
       *[count] et heltall som verken er negativt eller for stort
    }
rival-fields = oppgi bare én av { $names }
not-finite = { $where } må være et endelig tall
malformed-request = forespørselen er ikke en gyldig { $kind }
no-position = en stilling trenger et bord, en tekst eller et utdelingsnummer
no-game = en analyse trenger et spill eller et referat
no-zone = trekkets { $end } mangler sone
no-action = et steg trenger et trekk eller en angring
not-started = den første forespørselen må starte et spill
damaged-continuation = fortsettelsen er skadet: send den nøyaktig slik den kom, eller utelat den
no-moves-to-try = en sammenligning trenger minst ett trekk
too-many-tried = det er for mange trekk å prøve: grensen er { $limit }
task-too-large = en oppgave har høyst { $moves } trekk og { $cells } frie celler
sequel-moved = Treneren så ikke trekkene siden forrige bilde. Den har gjettet på { $moves } som fører hit, og de blir ikke regnet som feil.
sequel-restarted = Utdelingen ble startet på nytt, så dette er et nytt spill. Det forrige forsøket er tatt vare på.
sequel-lost-thread = For mange trekk ble ikke sett, så spillet fortsetter fra denne stillingen. Den første delen er lagret for seg.
misfit-move = Spillet flyttet { $card } på en måte som reglene ikke tillater. Denne regelen ville tillatt det: { $rule }.
misfit-sent = Spillet sendte { $card } til grunnbunken av seg selv, uten at reglene sier det. Denne regelen ville gjort det: { $rule }.
misfit-left = Spillet lot { $card } ligge, selv om reglene sier at det går til grunnbunken av seg selv. Denne regelen ville passet: { $rule }.
misfit-order = Spillet flyttet { $card } fra bunnen av en kolonne. Oppgi hver kolonne med det dypeste kortet først.
no-picture-libraries = denne serveren kan ikke lese bilder, for { $name } er ikke installert: pip install numpy onnxruntime pillow scipy
pictures-need-server = ReadPicture trenger en tjener: treneren kan ikke lese bilder inne i en nettside
picture-libraries-broken = bibliotekene for bilder kunne ikke lastes. De trenger rundt 1 GB adresserom, og på Windows Microsofts Visual C++ Runtime: { $cause }
no-memory-for-picture = serveren har for lite minne til å lese bildet
card-is-elsewhere = { $card } ligger ikke der trekket sier
wrong-run-size = med { $card } flyttes { $cards } kort i alt, men trekket oppgir et annet antall
no-such-source = trekket sier ikke hvilket kort som skal flyttes, eller plassen er tom
other-foundation = kortet der er { $card }, men trekket nevner grunnbunken til en annen sort
summary-said-won = Du vant. Referatet stopper etter { $played } trekk, og da gjensto { $rest }.
summary-not-believed = Spillet er merket som vunnet, men treneren fant ingen løsning fra den siste stillingen.
not-a-time = { $seconds } sekunder er ikke et tidsrom

## Hvordan et referat ble lest

read-autoplay =
    { $rule ->
        [none] Lest slik at alle trekk til grunnbunkene er skrevet ut.
        [all] Lest slik at hvert kort går til grunnbunken så snart det kan.
        [safe] Lest slik at trygge kort går til grunnbunkene av seg selv, som i KPat.
       *[microsoft] Lest slik at kort går til grunnbunkene av seg selv, som i Microsoft FreeCell.
    }
read-bare-move =
    { $rule ->
        [one-card] Et trekk til en tom kolonne flytter ett kort når antallet ikke er oppgitt.
        [largest] Et trekk til en tom kolonne flytter så mange kort som mulig.
        [varying] Antallet kort i hvert trekk til en tom kolonne er regnet ut fra trekkene etter.
       *[by-cells] Et trekk til en tom kolonne flytter så mange kort som de frie cellene tillater.
    }
read-ambiguous = Referatet kan også leses på en annen måte, som ender i en annen stilling. Oppgi konvensjonen for å være sikker.
read-after-win =
    { $moves ->
        [1] Ett trekk etter seieren ble ikke tatt med.
       *[other] { $moves } trekk etter seieren ble ikke tatt med.
    }
read-undone =
    { $moves ->
        [1] Ett angret trekk til slutt ble ikke tatt med.
       *[other] { $moves } angrede trekk til slutt ble ikke tatt med.
    }
read-board = Stillingen ble lest { $reading }.
read-unplaced = Teksten viser ikke hvor de tomme kolonnene er, så kontroller kolonnenumrene mot spillet ditt.
read-cells = Teksten markerer { $marked } celler, men spillet ble lest med { $cells }. Oppgi antall celler hvis det er feil.
read-maybe-unfinished = Spillet er bare vunnet hvis det stemmer: gikk færre kort hjem av seg selv, er det ikke ferdig. Oppgi regelen for å være sikker.
read-skipped =
    { $count ->
        [1] Tekst på linje { $lines } ble regnet som en merknad og hoppet over.
       *[other] Tekst på linjene { $lines } ble regnet som merknader og hoppet over.
    }

## Øving.

puzzle-task =
    { $winning ->
        [1] Bare ett av de { $moves } trekkene her gjør at spillet fortsatt kan vinnes. Finn det.
       *[other] Bare { $winning } av de { $moves } trekkene her gjør at spillet fortsatt kan vinnes. Finn ett av dem.
    }
drill-task =
    { $winning ->
        [1] Bare ett av de { $moves } trekkene her gir deg de beste vinnersjansene. Finn det.
       *[other] Bare { $winning } av de { $moves } trekkene her gir deg omtrent de beste vinnersjansene. Finn ett av dem.
    }
task =
    { $cells ->
        [0] Få { $card } til grunnbunken på { $moves } trekk.
        [1] Få { $card } til grunnbunken og ha en fri celle til slutt, på { $moves } trekk.
       *[other] Få { $card } til grunnbunken og ha { $cells } frie celler til slutt, på { $moves } trekk.
    }
task-rules = Trekk til grunnbunkene teller ikke, og spillet må fortsatt kunne vinnes etterpå.
task-open =
    { $left ->
        [0] Det kan fortsatt gå: nå gjenstår bare trekk til grunnbunkene.
        [1] Det kan fortsatt gå, og du har ett trekk igjen.
       *[other] Det kan fortsatt gå, og du har { $left } trekk igjen.
    }
task-done = Riktig.
task-moral = Kortene som lå i veien, trengte ingen celle, og det er det som gjør et mål billig.
task-too-long = Det er mer enn { $moves } trekk.
task-unknown = Tiden strakk ikke til for å avgjøre om det fortsatt kan gå.
task-loses = Det løser oppgaven, men spillet kan ikke vinnes etterpå.
task-too-few-cells = { $card } er på grunnbunken, men trekkene som gjenstår, kan ikke frigjøre nok celler uten at spillet går tapt.
task-out-of-reach = Etter det trekket kan ikke oppgaven løses med trekkene som gjenstår.
no-winnable-deal = ingen utdeling med disse reglene kunne bevises å gå opp: gi spillet flere celler eller kolonner
no-puzzle = fant ingen oppgave med disse reglene: prøv igjen, eller med mer vanlige regler
rating = { $band ->
        [easy] En lett
        [medium] En middels
       *[hard] En vanskelig
    } utdeling: sjansen er { $chance }. Par er { $par } trekk.
rating-by-hand = Kort som går til grunnbunken av seg selv, telles ikke.
rating-cut-short = Søket ble avbrutt, så vanskelighetsgraden kan være feil og par lavere.
rating-unwinnable = Denne utdelingen kan ikke vinnes.
rating-unknown = Det lot seg ikke avgjøre om denne utdelingen kan vinnes.
not-a-date = { $word } er ikke en dato: skriv den som 2027-01-31
not-a-habit = { $kind } er et funn fra søket, ikke en vane
not-a-picture = filen er ikke et PNG-, JPEG- eller WebP-bilde
damaged-picture = bildet er skadet eller avkortet
picture-too-large = bildet er større enn { $limit } MiB: beskjær det, eller lagre det som JPEG
too-many-pixels = bildet har mer enn { $millions } millioner piksler: beskjær det, eller gjør det mindre
no-board-in-picture = fant ingen FreeCell-stilling i bildet
not-a-whole-board = kortene i bildet ({ $seen }) utgjør ikke én hel kortstokk. I FreeCell ligger alle kort med forsiden opp, og alle kolonnene må være synlige
columns-in-picture = bildet viser { $found } kolonner, men reglene har { $columns }: velg reglene som hører til spillet
picture-doubts = Kontroller { $cards }{ $more ->
        [0] {""}
       *[other] , og { $more } til
    }: bildet gir rom for tvil.
picture-unplaced = { $count ->
        [one] Ett kort ble ikke funnet i bildet, så plassen er gjettet.
       *[other] { $count } kort ble ikke funnet i bildet, så plassene er gjettet.
    }
picture-strays = { $count ->
        [one] Noe som ligner et kort, ble utelatt, siden kortstokken er hel uten det.
       *[other] { $count } ting som ligner kort, ble utelatt, siden kortstokken er hel uten dem.
    }
picture-unseen-home = Kort som ikke synes, er regnet som lagt på grunnbunkene.
picture-loose-card = Et kort ser ut til å være på vei fra én plass til en annen.
picture-cell-or-home = Cellene og grunnbunkene kunne ikke skilles sikkert, så kontroller begge.
picture-numbers = Bildet viser ikke sikkert hvilken kolonne som er hvilken, så kontroller hvor de tomme er.
picture-unplayable = Spill etter disse reglene kan ikke ha ført til denne stillingen, så kontroller varianten og de lengste kolonnene.
picture-variant = Bordet har formen til { $variant }, og ble lest som det. Oppgi varianten hvis det er en annen.
picture-places = Bildet viser flere plasser enn { $cells } celler og grunnbunkene, så kontroller varianten.
too-many-games = det er for mange spill: grensen er { $limit }
bad-entry = id-en er ikke opptil 200 bokstaver, sifre og bindestreker, eller en av datoene er ikke en dato
not-an-entry = det er ikke et spill
export-damaged = eksporten er skadet: den mangler formatet eller listen over spill
export-newer = eksporten er fra en nyere utgave
too-many-items = { $name } kan ha høyst { $limit } elementer
standing-none = Ingen spill er analysert ennå.
standing-won = Du har vunnet { $won } av { $games } spill.
standing-latest = Det er de siste spillene dine, og eldre spill er utelatt.
standing-accuracy = Presisjonen din er { $now } % i de siste { $games } spillene, og var { $before } % før dem. Det er mer enn tilfeldigheter.
standing-par = Seirene dine ligger { $now } trekk over par i de siste { $games } spillene, mot { $before } før dem. Det er mer enn tilfeldigheter.
standing-streak = Du har vunnet de siste { $streak } på rad, og rekorden din er { $best }.
standing-best-streak = Rekorden din er { $best } seire på rad.
standing-over-par =
    { $over ->
        [0] De siste seirene dine ligger i snitt på par.
        [1] De siste seirene dine ligger i snitt ett trekk over par.
       *[other] De siste seirene dine ligger i snitt { $over } trekk over par.
    }
standing-rose = Nivået ditt har steget fra { $before } til { $now } på { $games } spill. Det er mer enn tilfeldigheter.
standing-fell = Nivået ditt har sunket fra { $before } til { $now } på { $games } spill. Det er mer enn tilfeldigheter.
standing-steady = Så langt har ikke nivået ditt endret seg mer enn tilfeldigheter kan forklare.
next-habit = Dette bør du jobbe med nå: { $habit }. { $practice }
next-par = Du vinner nesten alltid, så nå kan du øve på å vinne med færre trekk. Gjennomgangen av hvert spill viser hvor trekkene ble av.
next-plan = Øv på dette nå: velg et mål, og tell hva det koster, før du flytter.
next-begin = Spill et spill, så sier treneren hva du bør øve på. Begynn alltid med å finne essene og toerne.
belief-unknown = Treneren kjenner ikke nivået ditt ennå, og regner deg som en vanlig spiller, som vinner to av tre utdelinger.
belief-told = Treneren har fått vite at du vinner omtrent { $rate } av utdelingene på første forsøk, uten hint og uten å angre.
belief-level =
    Treneren tror at du vinner omtrent { $rate } av utdelingene på første forsøk, uten hint og uten å angre. Trolig ligger det mellom { $low } og { $high }, ut fra { $games ->
        [1] ett spill
       *[other] { $games } spill
    }, fullført eller ikke.
belief-foreseen = Den har forutsett { $share } av dine egne trekk.
belief-parks = Du legger et kort i en celle i { $own } av trekkene dine, der simulerte spillere ville gjort det i { $usual }.
belief-fills = Du flytter kort fra en kolonne til en tom kolonne i { $own } av trekkene dine, der simulerte spillere ville gjort det i { $usual }.
belief-sends-home = Du legger opp et kort før det er trygt i { $own } av trekkene dine, der simulerte spillere ville gjort det i { $usual }.
belief-digs-on = Du fortsetter i samme kolonne som sist i { $own } av trekkene dine, der simulerte spillere ville gjort det i { $usual }.
profile-damaged = Spillerens profil er skadet, så den ble lagt til side.
profile-newer = Spillerens profil er fra en nyere utgave, så den ble lagt til side.
profile-too-large = profilen er større enn { $limit } KiB
not-a-win-rate = andelen seire må være fra 0 til 1, ikke { $rate }
standing-habit = Dette går igjen, hittil i { $games } spill: { $habit }.

your-best = Det beste trekket ditt var trekk { $number }: { $move }.
your-best-gain = Det løftet sjansen din fra { $before } til { $after }.
brief-onto = { $card } til { $host }
brief-cell = { $card } til en celle
brief-column = { $card } til en tom kolonne
brief-foundation = { $card } til grunnbunken
more-moves = { $count } til

## Reglene i ord

rules-goal = Få alle kortene opp på grunnbunkene, fra ess til konge i hver sort.
rules-colour = I en kolonne legges et kort på et som er ett trinn høyere: hjerter eller ruter på kløver eller spar, eller omvendt.
rules-suit = I en kolonne legges et kort på et av samme sort som er ett trinn høyere.
rules-cells =
    { $cells ->
        [0] Det er ingen celler.
        [1] Det er én celle, med plass til ett kort.
       *[other] Det er { $cells } celler, hver med plass til ett kort.
    }
rules-any = Alle kort kan legges i en tom kolonne.
rules-kings = Bare en konge kan legges i en tom kolonne.
rules-run =
    { $limit ->
        [single] Kortene flyttes ett om gangen.
        [none] En sekvens kan flyttes samlet, uansett lengde.
        [cells] En sekvens kan flyttes samlet hvis den ikke er lengre enn antall frie celler pluss én.
        [additive] En sekvens kan flyttes samlet hvis den ikke er lengre enn frie celler + tomme kolonner + 1.
        [linear] En sekvens kan flyttes samlet hvis den ikke er lengre enn (frie celler + 1) × (tomme kolonner + 1).
       *[doubling] En sekvens kan flyttes samlet hvis den ikke er lengre enn antall frie celler pluss én, doblet for hver tom kolonne.
    }
rules-back = Et kort kan tas tilbake fra en grunnbunke.
rules-not-back = Et kort kan aldri tas tilbake fra en grunnbunke.

## Kurset. Hver linje i teksten til en leksjon er et avsnitt.

part-rules = Reglene
part-formula = Flere kort på én gang
part-first-game = Det første spillet
part-mistakes = De fem vanligste feilene
part-finer-points = Finesser
course-places = Bordet
course-places-text =
    Alle kortene ligger åpent, og nesten alle utdelinger går opp. Det finnes tre slags plasser.
    Kortene deles ut i kolonner. Cellene oppe til venstre har plass til ett kort hver. De fire grunnbunkene oppe til høyre er der kortene skal ende.
course-home = Opp på grunnbunkene
course-home-text =
    Du vinner når alle kortene ligger på grunnbunkene. Hver sort begynner med esset, så kommer toeren, og slik fortsetter det: etter tieren kommer knekt (J), dame (Q) og konge (K). Et kort som ligger på en grunnbunke, blir der.
    Du kan bare flytte kortet som ligger fritt, nederst i en kolonne. De første oppgavene har få kort og ingen celler.
course-building = Bygg nedover
course-building-text =
    Ligger et kort i veien, kan du legge det på et kort som er ett trinn høyere og har motsatt farge. Hjerter og ruter er røde, kløver og spar er svarte.
    2♥ passer altså på 3♠ eller 3♣. I senere oppgaver går kort som ikke trengs lenger, til grunnbunkene av seg selv.
course-cells = Cellene
course-cells-text =
    En celle har plass til ett kort, uansett hvilket. Å legge et kort der kalles å parkere det.
    Parker et kort for å komme til det som ligger under. Senere kan det gå til grunnbunken eller til et kort det passer på.
course-empty-columns = Tomme kolonner
course-empty-columns-text =
    I en tom kolonne kan du legge hvilket kort du vil.
    Den er bedre enn en celle, for du kan bygge videre på kortet.
course-runs = Hvor mange kan flyttes?
course-runs-text =
    Kort som er bygd på hverandre, danner en sekvens. Den kan bare flyttes samlet hvis du kunne ha flyttet den kort for kort via de ledige plassene.
    Tell de frie cellene og legg til én. Så dobler du for hver tom kolonne. Kolonnen du flytter til, teller ikke med.
course-moving-runs = Flytt en sekvens
course-moving-runs-text =
    Ta tak i det høyeste kortet i sekvensen, og legg det på et kort det passer på.
    Gjør det mens cellene er frie. For hvert kort du parkerer, kan du flytte færre kort samlet.
course-aces = Finn essene og toerne
course-aces-text =
    Ingen kort kommer opp før esset. Finn derfor essene og toerne før du gjør det første trekket.
    Tell kortene som dekker hvert av dem. Det som har færrest, er som regel det første målet.
course-obvious-moves = Ta de opplagte trekkene
course-obvious-moves-text =
    Et trekk fra én kolonne til en annen bruker ingen celle. Frigjør det også et lavt kort, er det nesten alltid godt.
    Se etter slike trekk først. Denne oppgaven går opp uten at du parkerer noe.
course-short-column = Tøm en kort kolonne
course-short-column-text =
    En tom kolonne tar imot alle kort, og lar deg flytte dobbelt så mange samlet. Den korteste kolonnen er som regel lettest å tømme.
    Tøm den siste kolonnen her, og ta den så i bruk.
course-sparing-cells = Spar på cellene
course-sparing-cells-text =
    Når alle cellene er fulle, får du knapt flyttet noe. Tenk derfor på en celle som et lån du bør betale fort tilbake.
    Her har du bare én celle. Parker et kort som snart kommer ut igjen, så cellen blir fri til det neste.
course-building-runs = Bygg sekvenser
course-building-runs-text =
    Kort som ligger i sekvens, bruker ingen celle, og de blir frie i akkurat den rekkefølgen grunnbunkene trenger dem.
    Flytt det høyeste kortet først, og legg så det lavere oppå.
course-undo = Angre for å utforske
course-undo-text =
    Noen trekk ser uskyldige ut, men taper spillet. Det koster ingenting å prøve, for du kan alltid angre.
    Minst ett av åpningstrekkene her taper. Går du i fellen, så se hvorfor, angre og prøv noe annet.
course-cell-as-storage = Cellene som lager
course-cell-as-storage-text =
    Den vanligste feilen er å parkere et kort bare for å få det unna. Et kort uten vei ut opptar cellen det meste av spillet.
    Før du parkerer et kort, bør du vite hvor det skal etterpå.
course-empty-column-wasted = Å fylle en kolonne uten plan
course-empty-column-wasted-text =
    En tom kolonne er vanskelig å skaffe, og den er borte så snart du legger et kort der.
    Fyll den bare når du får noe igjen: et kort som så kan gå til grunnbunken, eller en lang sekvens du kan bygge der.
course-low-cards-neglected = Å glemme de lave kortene
course-low-cards-neglected-text =
    Det er fristende å rydde i konger og damer, men det får ingen kort opp på grunnbunkene. Du kommer bare videre når de lave kortene blir frie.
    Velg heller trekket som graver fram et ess, en toer eller en treer.
course-overlong-run = En for lang sekvens
course-overlong-run-text =
    En lang sekvens ser ryddig ut. Men blir den lengre enn du kan flytte, sperrer den inne alle kortene under.
    Før du forlenger en sekvens, bør du se hva den ligger på, og telle hvor mange kort du kan flytte.
course-impulsive-undo = Å angre i stedet for å planlegge
course-impulsive-undo-text =
    Ved å angre kan du prøve ut en idé, men du finner ingen på den måten. Gode spillere ser tre–fire trekk fram før de rører et kort.
    Her blir derfor kortene liggende til du har oppgitt alle trekkene.
course-premature-foundation = Behold kort du trenger
course-premature-foundation-text =
    Et kort på grunnbunken kan du ikke bygge på. Så lenge en svart firer trenger et sted å ligge, kan en rød femmer gjøre mer nytte i kolonnen.
    Det er trygt å legge opp et kort når begge kortene som passer på det, er oppe.
course-higher-host = Velg riktig underlag
course-higher-host-text =
    Kortet du bygger på, kaller vi underlaget. Ofte har du to å velge mellom.
    Velg det som ligger på det høyeste kortet. De lave trenger du først, så dekk dem minst mulig.
course-plan-cost = Hva en plan koster og gir tilbake
course-plan-cost-text =
    En plan er noen få trekk mot ett mål, for eksempel et ess eller en tom kolonne. Tell cellene den bruker, og dem du får tilbake.
    En lengre plan som frigjør cellene igjen, er som regel bedre enn en kort som lar dem stå fulle.

## Oppgaver

exercise-clear = Få alle kortene opp på grunnbunkene.
exercise-plan = Oppgi alle trekkene før noe flyttes.
exercise-own-blunder = Her gjorde du en gang et trekk som tapte. Finn et som gjør at spillet fortsatt kan vinnes.
exercise-own-costly-move = Her satte du en gang mye av sjansen over styr. Finn et trekk som tar vare på den.
exercise-done = Denne er løst.
ask-where = Hvor ligger { $card }?
place-column = I en kolonne
place-cell = I en celle
place-foundation = På en grunnbunke
about-column = Kolonnene fyller den nedre delen av bordet, og kortene der ligger delvis oppå hverandre.
about-cell = Cellene er de fire plassene oppe til venstre, med plass til ett kort hver.
about-foundation = Grunnbunkene er de fire bunkene oppe til høyre, én for hver sort.
ask-room = Hvor mange kort fra den markerte sekvensen kan flyttes samlet til et annet kort?
ask-room-to-empty = Hvor mange kort fra den markerte sekvensen kan flyttes samlet til en tom kolonne?
ask-nearest =
    { $rank ->
        [2] Hvilken toer har færrest kort over seg?
       *[1] Hvilket ess har færrest kort over seg?
    }
nearest-right = Ingen av de andre er så lette å nå.
nearest-wrong = Et annet kort er lettere å nå.
ask-host = { $card } passer på to kort. Hvilket er det beste underlaget?
host-low = { $host } ligger på { $under }, som du snart trenger. Ett kort til ville begrave det enda dypere.
host-high = { $host } ligger på { $under }, som du ikke trenger på lenge.
ask-cost-plan = Her er en plan for å få { $card } til grunnbunken.
ask-cost = Hvor mange celler er frie etterpå?
cost-reason = Tell de frie cellene underveis: { $before } i starten, { $least } på det trangeste og { $after } til slutt.
not-that = Ikke helt.
choose-an-answer = Velg ett av svarene.
one-move-only = Oppgi bare ett trekk.
try-this = Prøv å flytte { $move }.
go-back = Angre, og prøv noe annet.
now-lost = Nå går det ikke opp lenger.
all-home = Alle kortene er oppe. Godt jobbet!
did-home = { $card } er oppe, så nå kan { $next } følge etter.
did-suit = { $card } er oppe, og den sorten er ferdig.
did-build = { $card } passer på { $host }, som er ett trinn høyere og har motsatt farge.
did-run = { $size } kort ble flyttet samlet, og det var plass til { $room }.
did-park = { $card } er parkert i en celle.
did-fill = { $card } har tatt den tomme kolonnen.
did-empty = Dermed ble en kolonne tom.
did-autoplay =
    { $count ->
        [1] Så gikk { $card } til grunnbunken av seg selv.
       *[other] Så gikk { $count } kort til grunnbunkene av seg selv.
    }
move-taken-back = Derfor ble det angret.
plan-breaks = Trekk { $number } i planen lar seg ikke gjøre.
plan-stops-short = Planen holder så langt, men den stopper før oppgaven er løst.
plan-strays = Det går galt når planen flytter { $move }.
try-changes-nothing = Det trekket endrer ingenting. Prøv et annet.
try-undecided = Tiden strakk ikke til for å avgjøre det. Prøv igjen.
try-loses = Flytter du { $move }, er spillet tapt.
try-costs = Det er ikke et av dem. En vanlig spiller vinner { $chance } av spillene etter det, og { $best } etter det beste trekket.
try-costs-you = Det koster fortsatt for mye. Sjansen din etterpå er { $chance }, og den kunne vært { $best }.
the-trap = Fellen var å flytte { $move }.
the-trap-loses = Fellen var å flytte { $move }, som taper spillet.
the-trap-costs = Fellen var å flytte { $move }: en vanlig spiller vinner { $chance } av spillene etter det, og { $best } etter ditt trekk.
try-nearly = Det er ikke et dårlig trekk, men det finnes et bedre. Prøv igjen.
answer-aims-at = Det er starten på en plan mot { $goal }.
task-trap-aimless-moves = I starten så { $move } ryddig ut. Men det fjerner ingenting fra { $card }, og oppgaven lar seg ikke løse etterpå.
task-trap-aimless-parking = I starten var { $move } fellen. Det bruker en celle og fjerner ingenting fra { $card }, og oppgaven lar seg ikke løse etterpå.
task-trap-costly-goal = I starten så { $move } ut som snarveien til { $card }. Men det koster en celle, og oppgaven lar seg ikke løse etterpå.
is-covered = { $card } er tildekket. Flytt først kortene som ligger på det.
exercise-about = Uvanen du skal unngå: { $habit }.
takes-only = { $card } kan ikke legges på { $other }, som bare tar { $fitting }
takes-nothing = { $card } kan ikke legges på { $other }, for ingenting kan legges på et ess
illegal-no-free-cell = det er ingen fri celle til { $card }
illegal-no-empty-column = det er ingen tom kolonne til { $card }
no-such-lesson = ingen leksjon heter { $word }. Leksjonene er { $lessons }
no-such-answer = denne oppgaven har { $answers } svar å velge mellom, telt fra 0
no-exercise = oppgi en leksjon eller en oppgave
not-an-exercise = dette er ikke en oppgave treneren har gitt: send den tilbake slik den kom
practice-too-large = send høyst { $records } øvingslogger, hver på høyst { $size } KiB

## Ord treneren bruker. Der en av formene står i en setning, lenker siden den til forklaringen.

term-home = Grunnbunke
term-home-forms = grunnbunke, grunnbunken, grunnbunkene
term-home-meaning = En av de fire bunkene der hver sort legges opp fra ess til konge. Spillet er vunnet når alle kortene ligger der.
term-cell = Celle
term-cell-forms = celle, cellen, celler, cellene
term-cell-meaning = En plass oppe til venstre som rommer ett kort. En tom celle kalles fri.
term-run = Sekvens
term-run-forms = sekvens, sekvensen, sekvenser
term-run-meaning = Kort som er bygd på hverandre i en kolonne, for eksempel 9♠ 8♥ 7♣. De flyttes samlet hvis du har nok frie celler og tomme kolonner.
term-park = Parkere
term-park-forms = parker, parkere, parkerer, parkert
term-park-meaning = Å legge et kort i en celle en stund.
term-host = Underlag
term-host-forms = underlag, underlaget
term-host-meaning = Kortet et annet bygges på. I FreeCell kan 8♠ og 8♣ være underlag for 7♥.
term-plan = Plan
term-plan-forms = plan, planen
term-plan-meaning = Noen få trekk mot ett mål, for eksempel å få et kort til grunnbunken eller å tømme en kolonne.
term-repay = Gi tilbake
term-repay-forms = gir tilbake, får tilbake
term-repay-meaning = En plan gir en celle tilbake når cellen er fri igjen etterpå.
term-line = Løsning
term-line-forms = løsning, løsningen
term-line-meaning = En rekke trekk helt fram til seier.
term-chance = Sjanse
term-chance-forms = sjanse, sjansen
term-chance-meaning = Hvor ofte en simulert spiller på ditt nivå vinner fra denne stillingen, uten hint og uten å angre. Sjansen kan være liten selv om spillet kan vinnes.
term-blunder = Tabbe
term-blunder-forms = tabbe, tabben, tabber
term-blunder-meaning = Et trekk som gjør at et spill som kunne vinnes, ikke lenger går opp.
term-par = Par
term-par-forms = på par, over par, par er
term-par-meaning = Antall trekk i den korteste løsningen treneren har funnet for utdelingen.
term-accuracy = Presisjon
term-accuracy-forms = presisjon, presisjonen
term-accuracy-meaning = Hvor nær trekkene dine lå de beste. Ved 100 % gikk ingenting tapt i noe trekk.

### unlabelled

to-card = til { $host }
to-column = til en tom kolonne
to-cell = til en fri celle
empties-column = Da blir kolonnen tom.
empties-column-later = Det er et skritt mot å tømme kolonnen, som er tom { $later }.
frees-cell = Da blir en celle ledig.
frees-cell-for = Da blir en celle ledig, og { $card } trenger en { $later }.
digs-for-lowest =
    { $depth ->
        [0] Da frigjør du { $card }, og ingen kort i den kolonnen er lavere.
       *[other] Da nærmer du deg { $card }, og ingen kort i den kolonnen er lavere.
    }
card-under =
    { $card } ligger under { $depth ->
        [1] ett kort
       *[other] { $depth } kort
    }
dead-end-covered = { $card } kommer aldri til grunnbunken: uansett hva du gjør, får du aldri flyttet { $blocker } bort fra det.
dead-end-buried = { $card } kommer aldri til grunnbunken: det ligger under { $covers }, og uansett hva du gjør, får du aldri flyttet { $blocker } bort fra { $support }.
plan-free-card = Gå etter { $card }.
plan-empty-column = Tøm kolonnen med { $card }.
order-fill =
    { $what ->
        [run] flytt sekvensen fra { $card } til en tom kolonne
        [parked] hent { $card } ut til en tom kolonne
       *[card] legg { $card } i en tom kolonne
    }
cause-bought-and-filled =
    { $king ->
        [yes] Du betalte { $cells } for en tom kolonne, og la så { $card } der, som bare kan gå videre til grunnbunken.
       *[no] Du betalte { $cells } for en tom kolonne, og fylte den så med { $card }.
    }
cause-filled =
    { $king ->
        [yes] Du ga en tom kolonne til { $card }, som bare kan gå videre til grunnbunken.
       *[no] Du ga fra deg en tom kolonne til { $card }.
    }
stored-deep-host = { $card } kommer ikke raskt ut av cellen: det nærmeste kortet i kolonnene som kan ta imot, { $host }, ligger under { $depth } kort.
still-buried = { $card } ligger fortsatt under { $depth } kort.
buries = Da havner { $card } dypere, og det er det neste kortet grunnbunken trenger.
other-host = { $host } gjør samme nytten, og der ligger det ingen kort som grunnbunkene venter på.
buries-low = Da havner { $card } dypere, og det kortet trenger du snart.
take-higher-host = Når to kort kan ta imot, velg det som ligger over høyere kort: { $host }.
run-covers = En sekvens på { $size } kort dekker { $card }, og du har bare plass til å flytte { $room }.
run-holds-column = En sekvens på { $size } kort binder opp kolonnen sin, for du har bare plass til å flytte { $room }.
need-column-now = da blir kolonnen tom
need-column = det er et skritt mot å tømme kolonnen
need-space =
    { $direct ->
        [yes] da blir en kolonne tom
       *[no] det er et skritt mot å tømme en kolonne
    }
plan-stage-column = Gjør klart til å tømme kolonnen med { $card }.

### terminal

terminal-measures = Frie celler { $cells }, tomme kolonner { $columns }, lengste flyttbare sekvens { $capacity }
terminal-percent = { $number } %
terminal-under-one-percent = under 1 %
terminal-chance = Sjanse { $chance }: andelen spill som en simulert spiller vinner herfra.
terminal-short-chance = Sjanse { $chance }
terminal-hint-chance = sjanse { $chance }
terminal-chance-change = Sjansen til en simulert spiller: { $before } før trekket, { $after } etter.
terminal-try = Prøv selv: { $moves }
terminal-cut-short = Søket ble avbrutt, så treneren kan ha oversett et bedre trekk eller en advarsel.
terminal-thinking = Tenker fortsatt …
terminal-buried = Begravde ess og toere: { $cards }
terminal-next = Neste til grunnbunkene: { $cards }
terminal-under = { $card } under { $depth }
terminal-legal = Lovlige trekk: { $moves }
terminal-wins-in = vinner på { $moves } trekk
terminal-wins-within = vinner på høyst { $moves }
terminal-plan-chance = Da er sjansen { $chance }.
terminal-loses = taper
terminal-undecided = uavklart
terminal-line = Løsning: { $moves }
terminal-steps = Ett kort om gangen: { $moves }
terminal-solved = Vunnet på { $moves } trekk.
terminal-solved-by-hand = Vunnet på { $moves } trekk, utenom kortene som går til grunnbunkene av seg selv.
terminal-par-line = En løsning på par:
terminal-shortest = Ingen løsning er kortere.
terminal-unwinnable = Spillet kan ikke vinnes.
terminal-no-taking-back = Det forutsetter at ingen kort tas tilbake fra en grunnbunke.
terminal-unknown = Uvisst: prøv med lengre --time.
terminal-automatic = Til grunnbunkene: { $cards }
terminal-play-help =
    Skriv trekk som 3a, 18 eller 5h (18v3 tar tre kort til en tom kolonne).
    hint (igjen for mer), angre [N], gjenta, tilbake (til siste vinnbare stilling), lagre [FIL], regler, hjelp, avslutt
    prøv 3a 18 (se hvor trekk fører), hvorfor (grunnene til hintet), hvorfor 3a (mot planen), hvorfor 3a ikke 4b
terminal-ask-help = Skriv prøv 3a 18 for å se hvor trekk fører, hvorfor 3a for å sammenligne med planen, eller hvorfor 3a ikke 4b.
terminal-only-tried = Trekkene ble bare prøvd. Spillet er som før.
terminal-resume = Spillet er tatt vare på: play --resume fortsetter det.
terminal-not-kept = spillet blir ikke tatt vare på: { $cause }
terminal-parted = dette spillet er spilt videre et annet sted, så her fortsetter det som et eget spill
terminal-moving-in = Flytter spillene dine inn i samlingen
terminal-not-moved-in = eldre spill kunne ikke flyttes inn i samlingen, og blir liggende som de er: { $cause }
terminal-game-refused = spill { $number }: { $cause }
terminal-not-analysed = de siste spillene kunne ikke analyseres: { $cause }
terminal-unanalysed = Spill som ennå mangler presisjon og par: { $count }. Slik analyserer du alle: games --analyze { $games }
terminal-import-added = Spill lagt til: { $count }.
terminal-import-carried-on = Ført videre: { $count }.
terminal-import-had = Fantes fra før: { $count }.
terminal-import-refused = Avvist: { $count }.
terminal-import-level = Nivået ditt er nå { $rate } vunne utdelinger, som i eksporten.
terminal-import-level-forgotten = Nivået ditt er glemt, siden du hadde begynt på nytt i eksporten.
terminal-import-not-mine = Referatene teller ikke i fremgangen din. Har du spilt dem selv, importerer du dem på nytt med --mine.
terminal-exporting = Eksporterer
terminal-exported = Spill skrevet til { $file }: { $count }.
terminal-export-in-the-way = { $file } finnes, og ville gått tapt: velg et annet navn
terminal-export-unread = { $file } blir liggende som den er, siden den ikke kan leses ({ $cause }): velg et annet navn
terminal-export-would-lose = { $file } blir liggende som den er, siden den har spill eller trekk som denne samlingen mangler (spill: { $count }). Importer den først, eller velg et annet navn.
terminal-damaged-file = samlingen var skadet. Alt som kunne leses, er berget, og den skadde filen heter nå { $file }. Importer den nyeste eksporten din for å få tilbake resten.
terminal-par = Par
terminal-retry = et nytt forsøk
terminal-no-redo = Det er ingen angrede trekk å spille om igjen.
terminal-not-mine = åpnet
terminal-not-counted = Et åpnet referat teller ikke i fremgangen din. Har du spilt det selv, åpner du det med --mine.
terminal-findings-not-kept = spillene må analyseres på nytt neste gang: { $cause }
terminal-solved-not-kept = denne oppgaven kommer tilbake: { $cause }
terminal-is-deal = Dette er utdeling { $deal }.
terminal-from-deal = Spillet begynte som utdeling { $deal }.
terminal-unsure = Bildet ble ikke lest med sikkerhet, og det treneren sier, gjelder bare stillingen slik den er tegnet her.
terminal-could-be = { $card } kan være { $others }.
terminal-to-correct = For å rette et kort limer du bildet inn på nettsiden: freecell-coach web.
terminal-passed-over = { $file } ble hoppet over. { $cause }
terminal-no-games = Ingen spill er spilt ennå.
terminal-kept-in = De ligger i { $folder }.
terminal-started = Startet
terminal-game = Spill
terminal-moves = Trekk
terminal-result = Resultat
terminal-lost-at = Tapt ved
terminal-accuracy-heading = Presisjon
terminal-worst-habit = Verste vane
terminal-typed-board = en innskrevet stilling
terminal-read-two-ways = (referatet kan leses på to måter: se --full)
terminal-outcome-won = vunnet
terminal-outcome-lost = tapt
terminal-outcome-never-winnable = kunne aldri vinnes
terminal-outcome-given-up = uferdig
terminal-outcome-unknown = uvisst
terminal-wins = Seire
terminal-level = Nivå
terminal-trend = Etter hvert spill (seire og presisjon over de siste ti)
terminal-times = Ganger
terminal-in-games = Spill
terminal-in-recent = Av de siste { $games }
terminal-practice-help = Skriv et trekk, for eksempel 3a, 18 eller 5h; eller hint, neste eller avslutt.
terminal-no-way-back = Det er ingen tapt stilling å gå tilbake fra.
terminal-saved = Lagret som { $file }.
terminal-exists = { $file } finnes allerede. Velg et annet navn, eller gjenta kommandoen for å erstatte den.
terminal-so-far = Spillet så langt:
terminal-analysing = Analyserer
terminal-accuracy = Presisjon { $accuracy } %.
terminal-usage = Celler i bruk: { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } i snitt. Trekk uten fri celle etterpå: { $full }; med tom kolonne: { $empty }.
terminal-graph = Trekk til seier etter hvert trekk (i unøyaktig, m feil, B tabbe, x tapt)
terminal-graph-safest = Sjansen til en simulert spiller etter hvert trekk (i unøyaktig, m feil, B tabbe, x tapt)
terminal-turning-point = Trekk { $number }: { $move }
terminal-taken-back = (angret)
terminal-lesson = Lærdommen
terminal-you-played = Du spilte: { $moves }
terminal-seen-in = Siste spill
terminal-see-lesson = Se det skje: freecell-coach analyze --game { $number }
terminal-take-lesson = Leksjonen: freecell-coach learn { $lesson }
terminal-habits = Vaner
terminal-habits-across = Vaner i { $games } spill, hvorav { $won } vunnet
terminal-habit = { $name }: { $times }× (bortkastede trekk { $wasted }, tabber { $blunders })
terminal-habit-safest = { $name }: { $times }× (tapt sjanse { $points } prosentpoeng, tabber { $blunders })
terminal-no-habits = Vi fant ingen uvaner som kostet deg noe.
terminal-practise = Øv på dette: { $text }
terminal-first-question =
    Hvor godt kan du FreeCell? Treneren spør bare én gang, og lærer deretter av spillene dine.
    1: Jeg er helt ny   2: Jeg spiller av og til   3: Jeg vinner nesten alltid   (Enter hopper over)
terminal-learning = Lærer av spillene dine
terminal-for-player = Sjansene gjelder en spiller som vinner { $rate } av utdelingene.
terminal-player-help = Slik retter du det: player --win-rate 0.6. Slik begynner du på nytt: player --reset.
terminal-player-not-kept = det treneren har lært om deg, kunne ikke lagres: { $cause }
terminal-plan-help = Skriv alle på én linje, for eksempel 3a 18 52.
terminal-answer-help = Skriv nummeret på et svar, eller hint, neste eller avslutt.
terminal-practice-not-kept = øvingen din blir ikke lagret: { $cause }
terminal-then-play = Nå kan du nok til et helt spill: freecell-coach play --difficulty easy
terminal-course-over = Det var hele kurset. Oppgaver på ditt nivå: freecell-coach practice
terminal-terms = Ordene treneren bruker
terminal-missed-before = Denne har du bommet på før.
terminal-own-game = Stillingen er fra { $game }.
terminal-puzzle-rating = Ratingen din i oppgaver er { $rating }.
terminal-other-game = { $file } viser et annet spill, så et nytt begynner der
terminal-too-doubtful = svaret kan avhenge av det som er usikkert. Stemmer stillingen over, legger du til --as-read

### page

page-play = Spill
page-review = Analyse
page-practice = Øv
page-games = Spillene
page-progress = Fremgang
page-help = Innstillinger og regler
page-language = Språk
page-board = Bord
page-coach = Trenerens ord
page-slow = Treneren bruker lang tid. Spillet ditt er tatt vare på.
page-offline = Treneren svarer ikke. Prøver igjen; spillet ditt er tatt vare på.
page-loading = Treneren lastes inn …
page-none-allowed = Dette spillet tillater ingen trekk her.
page-whole-game = Hele spillet
page-engine-failed = Treneren svarer ikke. Spillet fortsetter, og neste trekk eller hint prøver på nytt.
page-board-unread = Treneren kan ikke lese denne stillingen.
page-rules-doubted = Treneren kjenner ikke reglene i dette spillet, og sier derfor ikke om det kan vinnes.
page-needs-server = Skjermbilder og spill som følges, trenger treneren på en datamaskin, og denne appen har ingen. Skriv eller lim inn stillingen i stedet.
page-storage-failed = Nettleseren tar ikke vare på spillene dine. Eksporter dem før du går.
page-cut-short = Søket ble avbrutt, så treneren kan ha oversett et bedre trekk eller en advarsel.
page-undo = Angre
page-redo = Gjør om
page-more = Mer
page-hint = Hint
page-which-card = Hvilket kort?
page-where-to = Hvor?
page-why = Hvorfor?
page-play-hint = Gjør trekket
page-plan-chance = Når planen er fullført, er sjansen { $percent }.
page-instead = Planen du kunne valgt: { $plan }
page-step-through = Gå gjennom planen
page-step-back = Forrige
page-step-on = Neste steg
page-step-done = Ferdig
page-step-of = Neste: { $move }. Ingenting er spilt ennå.
page-plan-step = Dette er steg { $step } av { $steps }.
page-step-end = Her slutter planen. Ingenting er spilt ennå.
page-what-if = Hva om?
page-try-help = Prøv de trekkene du vil, så sammenligner treneren dem med planen sin. Spillet er som før.
page-try-against = Prøv nå andre trekk, for å sammenligne med { $moves }.
page-try-another = Sammenlign med et annet
page-play-tried = Spill disse
page-stop-trying = Tilbake til spillet
page-look-at = Se på { $card }.
page-VERDICT_UNSPECIFIED = ? Uvisst
page-VERDICT_WINNABLE = ✓ Kan vinnes
page-VERDICT_UNWINNABLE = ✕ Kan ikke vinnes
page-VERDICT_UNKNOWN = ? Uvisst
page-won = ★ Vunnet
page-chance = Sjanse { $percent }
page-percent = { $number } %
page-under-one = under 1 %
page-board-name = { $rules }, en gitt stilling
page-retry-name = Nytt forsøk fra trekk { $move } i { $of }
page-moves-made = trekk: { $moves }
page-moves-undone = trekk: { $moves }, angret: { $undone }
page-take-back = Gå tilbake dit det kunne vinnes
page-show-dead-end = Vis hvorfor
page-show-better = Vis bedre
page-set-aside = Det du gjorde etter det trekket, ble ikke spilt, siden stillingen ikke er som du ventet.
page-parted = Dette spillet er spilt videre et annet sted, så her fortsetter det som et eget spill. Begge ligger under Spillene.
page-no-such-game = Det spillet finnes ikke i samlingen. Velg et under Spillene, eller start et nytt.
page-par-line = En løsning på par, { $moves } trekk
page-go-to-move = Trekk { $number }
page-line = Én vei til seier herfra, { $moves } trekk
page-steps = Ett kort om gangen: { $moves }
page-new = Nytt
page-new-game = Nytt spill
page-restart = Start denne utdelingen på nytt
page-edit = Skjermbilde eller stilling fra et annet program
page-open = Lim inn eller åpne en stilling eller spill
page-share = Del en lenke
page-save = Lagre som fil
page-link = Lenke til dette spillet
page-copied = Lenken er kopiert.
page-copy-it = Kopier denne lenken.
page-local-link = Den virker bare på denne maskinen, mens treneren kjører. Lagre spillet som fil for å sende det til noen.
page-close = Lukk
page-cancel = Avbryt
page-confirm = Spør før et tapende trekk
page-aim = Tren på
page-AIM_SAFEST = tryggeste seier
page-AIM_SHORTEST = korteste seier
page-how = Slik spiller du
page-how-chance = Sjansen er andelen spill som en simulert spiller på ditt nivå vinner herfra, uten hint og uten å angre.
page-how-pointer = Trykk på et kort for å spille det: til grunnbunken, til det ene kortet det passer på, eller ellers til en celle. Finnes det flere valg, trykker du på plassen etterpå. Du kan alltid dra kortet. I leksjoner og oppgaver trykker du på kortet og så på plassen.
page-how-keys = Taster: skriv hvorfra og hvorhen, for eksempel 3 og så a (h er grunnbunkene, 0 er kolonne 10). ↑ og ↓ tar flere eller færre kort, u eller Ctrl+Z angrer, r gjør om, ? gir hint, t prøver trekk uten å spille dem. ← og → går gjennom en plan. I en analyse flytter ←, →, Home og End, og r prøver igjen.
page-rules = Reglene
page-variant = Variant
page-house-rules = Husregler
page-cells = Frie celler
page-columns = Kolonner
page-filling = En tom kolonne tar
page-any-card = alle kort
page-kings-only = bare konger
page-limit = Lengste sekvens
page-RUN_LIMIT_DOUBLING = frie celler + 1, doblet for hver tom kolonne
page-RUN_LIMIT_LINEAR = (frie celler + 1) × (tomme kolonner + 1)
page-RUN_LIMIT_ADDITIVE = frie celler + tomme kolonner + 1
page-RUN_LIMIT_CELLS = frie celler + 1
page-RUN_LIMIT_NONE = uansett lengde
page-single = ett kort
page-cards-back = Kort kan tas tilbake fra grunnbunkene
page-with-cards-back = kort kan tas tilbake
page-with-columns = kolonner: { $count }
page-with-cells = celler: { $count }
page-with-limit = sekvenser: { $limit }
page-difficulty = En utdeling som går opp
page-DIFFICULTY_UNSPECIFIED = vilkårlig
page-DIFFICULTY_EASY = lett
page-DIFFICULTY_MEDIUM = middels
page-DIFFICULTY_HARD = vanskelig
page-deal = Eller utdeling nummer
page-not-a-deal = «{ $text }» er ikke nummeret på en utdeling. Skriv for eksempel 617, eller la feltet stå tomt.
page-autoplay = Kort som går hjem av seg selv
page-AUTOPLAY_MICROSOFT = de som er trygge
page-AUTOPLAY_ALL = alle som kan
page-AUTOPLAY_NONE = ingen
page-with-autoplay-all = alle kort går hjem
page-start = Start
page-paste = En stilling, som rader eller kolonner med kort som «7H 10S KD»; ett eller flere spillreferater; eller en lenke fra denne siden
page-paste-rules = Reglene, der teksten ikke nevner dem
page-layout = Hver linje i en stilling er
page-layout-any = det som passer
page-layout-columns = en kolonne
page-layout-rows = en rad
page-read = Åpne teksten
page-file = Eller en fil, for eksempel et skjermbilde eller en eksportert samling
page-too-large = Filen er for stor til å inneholde spill.
page-added = Spill lagt til: { $count }.
page-record-refused = Referatet fra linje { $line }: { $cause }
page-game-refused = Spill { $number }: { $cause }
page-backup-damaged = Den eksporterte samlingen er skadet, og ingenting ble lagt til.
page-edit-help = Lim inn eller velg et skjermbilde. Eller trykk på kortene i hver kolonne i kortstokken, ovenfra og ned, og så Neste. Kort på grunnbunkene trenger du ikke legge inn.
page-deck = Kortstokken
page-whole = Alle 52 kortene er her.
page-rest-home = Kortene som er igjen ({ $count }), legges på grunnbunkene.
page-missing = Mangler: { $cards }
page-missing-many = { $count } kort mangler: de som lyser i kortstokken.
page-not-whole = Noen kort mangler fortsatt.
page-erase = Slett
page-next-pile = Neste
page-paste-short = Tekst
page-coach-me = Start
page-clear = Tøm
page-sure = Er du sikker?
page-think-again = Tenk en gang til
page-play-anyway = Gjør det likevel
page-token = Denne serveren krever en tilgangsnøkkel. Åpne lenken den skrev ut, skann QR-koden eller lim inn nøkkelen her.
page-token-refused = Serveren godtok ikke den nøkkelen.
page-back = Forrige trekk
page-next = Neste trekk
page-move = Trekk
page-analysing = Analyserer spillene dine …
page-graph = Sjansen til en simulert spiller etter hvert trekk
page-accuracy = Presisjon { $percent }
page-move-of = Trekk { $number } av { $moves }: { $move }
page-move-undone = Trekk { $number } av { $moves }: { $move } (angret)
page-last-position = Siste stilling
page-your-move = Ditt trekk
page-better-move = Bedre
page-about-better = Om { $move }, det bedre trekket: { $reasons }
page-about-next = Neste trekk kan være { $move }. { $reasons }
page-review-key = Grafen er sjansen på ditt nivå, skravert der spillet er tapt. ?! er en unøyaktighet, ? en feil og ?? en tabbe. Den prikkete oransje pilen er ditt trekk, og den blå er bedre. Et stiplet kort er det som står på spill.
page-retry = Prøv igjen
page-no-games = Det er ingen spill her ennå.
page-kept-here = Spillene ligger bare i denne nettleseren, for denne adressen. Eksporter dem for å ha en kopi.
page-export = Eksporter
page-import = Importer eller åpne
page-delete = Slett
page-delete-sure = Slette { $game } for godt?
page-comes-back = Denne kommer tilbake til du finner den på første forsøk.
page-next-puzzle = Neste oppgave
page-trend = Etter hvert spill, over de ti siste: andel vunnet (heltrukket) og presisjon (stiplet)
page-habits = Vaner, den dyreste først
page-habit-counts = Sett { $times } ganger, i { $games } av dine { $all } spill.
page-cut-link = Lenken ser ut til å være avkortet, så de siste trekkene kan mangle. Be om den på nytt, eller om en lagret fil.
page-had = Lå her fra før: { $count }.
page-four-colours = Kortstokk i fire farger (blå ruter, grønn kløver)
page-one-tap = Ett trykk spiller et kort til den opplagte plassen
page-clock = Vis klokken
page-dark = Mørkt bord
page-left-handed = Oppsett for venstrehendte
page-moved-to = { $cards } til { $place }.
page-went-home = Til grunnbunkene: { $cards }.
page-picked-up = Du holder { $cards }.
page-put-down = Lagt tilbake.
page-finish = Fullfør spillet
page-next-game = Neste spill
page-time = tid
page-against-par = trekk / par
page-streak = på rad
page-daily-won = Dagens utdeling: vunnet ✓
page-only-showing = Dette er bare en demonstrasjon, og spillet ditt blir som det er. Trykk på bordet for å stoppe.
page-broken-link = Denne lenken ser ut til å være kuttet, og spillet kan ikke leses. Be om hele lenken.
page-proxy-refused = Veien til treneren er stengt (HTTP { $status }). Last siden på nytt for å logge inn igjen; spillet er tatt vare på.
page-proxy-failed = Forespørselen nådde ikke treneren (HTTP { $status }).
page-brought-back = Dette spillet ble slettet et annet sted, og trekket ditt har hentet det tilbake.
page-deleted-elsewhere = Dette spillet ble slettet et annet sted. Velg et under Spillene, eller start et nytt.
page-analysing-game = Analyserer spillet …
page-review-original = Tilbake til det opprinnelige spillet
page-nothing-to-review = Ingen trekk er spilt i dette spillet ennå, så det er ingenting å gå gjennom.
page-retry-earlier = Da var spillet allerede tapt, så du er tilbake der det sist kunne vinnes.
page-is-mine = Teller i Fremgang. Utelat det
page-not-mine = Teller ikke i Fremgang. Regn det som mitt
page-may-be-cleared = Nettleseren kan slette dem: Safari gjør det etter sju dager uten besøk, med mindre siden ligger på Hjem-skjermen.
page-what-counts = Bare dine egne spill teller. Nye forsøk, åpnede referater, utdelinger som aldri kunne vinnes, og spillet du holder på med, er utelatt.
page-trend-now = Nå ligger de på { $won } og { $accuracy }.
page-habit-once = Sett én gang.
page-habit-times = Sett { $times } ganger.
page-habit-lately = Den viste seg i { $recent } av de { $of } siste spillene.
page-screenshot = Skjermbilde
page-how-short = Hjelp
page-insert = Sett inn
page-your-picture = Bildet ditt
page-edit-correct = For å rette et kort trykker du på det og så på det riktige i kortstokken. Sett inn legger et kort inn over det.
page-edit-pictures = Et skjermbilde fra hvilket som helst FreeCell-program kan limes inn eller slippes hvor som helst på siden. Det sendes til trenerens server for å bli lest, og lagres ikke.
page-edit-keys = Taster: skriv et kort som verdi og sort på engelsk, for eksempel 7h eller ts. ← og → velger bunke, og ↑ og ↓ et kort i den. Tilbaketasten sletter, i setter inn, og u eller Ctrl+Z angrer.
page-not-home-yet = { $card } kan ikke ligge på grunnbunken mens disse ligger andre steder: { $cards }. Slett dem først hvis de er feil.
page-cell-taken = I den cellen ligger allerede { $card }. Velg en annen bunke, eller trykk på { $card } for å bytte det ut.
page-swapped = { $card } lå i { $place }, så { $other } har tatt plassen der.
page-moved-from = { $card } ble flyttet hit fra { $place }. Angre legger det tilbake.
page-inserting = Trykk på kortet som ligger over { $card }.
page-replacing = Trykk på kortet som skal ligge her i stedet for { $card }.
page-in-doubt = Usikre kort: { $count }. Trykk på det hvert av dem er.
page-compare = Slik ble stillingen lest.
page-is-deal = Det er utdeling { $deal }.
page-from-deal = Spillet begynte som utdeling { $deal }.
page-from-deal-name = { $game }, fra et bilde
page-unchecked = Stillingen ble lest fra et bilde, og disse kortene var usikre: { $cards }.
page-reading-picture = Leser bildet …
page-file-unreadable = Filen kunne ikke leses.
page-picture-too-large = Bildet er større enn 64 MiB. Beskjær det, eller lagre det som JPEG.
page-watch = Følg et spill i et annet program
page-watch-help = Del vinduet med din egen FreeCell, og spill der som vanlig. Treneren følger med, sier fra når et trekk har tapt spillet, gir en plan når du ber om det, og tar vare på spillet til gjennomgang. Et skjermopptak eller en serie skjermbilder går også.
page-watch-unable = Denne nettleseren kan ikke dele skjermen her: telefoner kan ikke det, og datamaskiner bare på en sikker adresse. Ta opp skjermen, og åpne opptaket.
page-watch-privacy = Hver gang bildet har endret seg og falt til ro, sendes ett bilde til trenerens server, som er den denne siden kom fra. Når stillingen er funnet, sendes bare den delen, og hele bildet bare hvis stillingen ikke kan leses der. Ingen bilder lagres.
page-start-watching = Del et vindu
page-stop-watching = Stopp
page-open-recording = Åpne et opptak
page-not-shared = Ingen vinduer ble delt.
page-looking = Ser etter en stilling …
page-unclear = Bildet er ikke tydelig nok.
page-waiting-for-board = Hele stillingen er ikke synlig. Dette er den siste som ble sett.
page-doubtful-cards = Bildet gir rom for tvil om disse kortene: { $cards }. Treneren følger trekkene dine, men gir ingen råd før kortene er kommet til syne, eller du har kontrollert dem på trenerens bord.
page-cards-are-right = De stemmer
page-new-deal = Dette er en ny utdeling. Det forrige spillet ligger under Spillene.
page-reading-recording = Følger spillet … Det som er funnet så langt, blir tatt vare på om du avbryter.
page-bad-recording = Denne nettleseren kan ikke spille av det opptaket.
page-long-recording = Opptaket er lengre enn en time. Klipp det ned.
page-bad-screenshot = { $name } er ikke et bilde denne nettleseren kan åpne.
page-no-board-seen = Ingen hel FreeCell-stilling ble sett der.
page-several-games = Det var { $count } spill eller deler, som alle ligger under Spillene. Dette er det lengste.
page-thread-broke = Steder der for mange trekk ikke ble sett, og en ny del begynner: { $count }.
page-unread-screenshots = Skjermbilder som ikke kunne leses: { $count }.
page-daily = Dagens utdeling
page-disk-failed = Spillene dine blir ikke lagret. Disken på datamaskinen kan være full. Eksporter dem før du går.
page-library-failed = Samlingen kunne ikke brukes: { $cause }
page-not-moved-in = Et eldre spill i denne nettleseren kunne ikke flyttes inn i samlingen, og blir liggende som det er: { $cause }
page-level-imported = Nivået ditt er nå { $rate } vunne utdelinger, som i eksporten.
page-level-forgotten = Nivået ditt er glemt, siden du hadde begynt på nytt i eksporten.
page-carried-on = Ført videre: { $count }.
page-kept-on-computer = Spillene ligger på datamaskinen som kjører treneren, og terminalen der har de samme.
page-damaged-file = Samlingen var skadet, og kan mangle noen spill. Importer den nyeste eksporten din for å få dem tilbake. Denne merknaden forsvinner når du sletter den skadde filen, { $file }.
page-show-older = Vis eldre spill ({ $count })
page-par = Par { $moves }
page-todays-name = Dagens utdeling, #{ $deal }
page-daily-name = Utdelingen for { $date }, #{ $deal }
page-daily-rules = Dagens utdeling er alltid vanlig FreeCell, lik for alle, så den er ikke { $rules }.
page-play-to-here = Spill fram hit
page-go-to-loss = Gå til trekk { $number }, som tapte spillet
page-picture-among-games = det er et bilde eller et opptak. Åpne slike for seg.
page-first-question = Hvor godt kan du FreeCell? Treneren spør én gang, og lærer deretter av spillene dine.
page-answer-new = Jeg er helt ny
page-answer-sometimes = Jeg spiller av og til
page-answer-always = Jeg vinner nesten alltid
page-level-graph = Nivået ditt etter hvert spill: andelen utdelinger du ville vunnet på egen hånd. Det ligger trolig innenfor det fargede feltet.
page-beliefs = Hva treneren tror om deg
page-win-rate = Stemmer det ikke? Av 100 utdelinger vinner jeg
page-correct = Rett
page-reset = Begynn på nytt
page-reset-sure = Treneren glemmer det den har lært om deg, og lærer bare av de neste spillene dine. Spillene dine blir liggende.
page-column = kolonne { $key }
page-cell = celle { $key }
page-foundation = grunnbunken for { $suit }
page-empty = tom
page-card = { $suit } { $rank }
page-A = ess
page-J = knekt
page-Q = dame
page-K = konge
page-C = kløver
page-D = ruter
page-H = hjerter
page-S = spar
page-learn = Lær
page-puzzles = Oppgaver
page-passed = Bestått
page-start-learning = Start kurset
page-go-on-learning = Fortsett kurset
page-course-about = Hver leksjon er noen få setninger og et par oppgaver. De tre første delene er alt du trenger for å spille et helt spill.
page-course-over = Du har bestått hele kurset. Hver leksjon har flere oppgaver, og du kan alltid øve videre.
page-terms = Ordene treneren bruker
page-got-it = Skjønner
page-board-of = { $number } av { $boards }
page-skip-lesson = Hopp over
page-next-board = Neste oppgave
page-next-lesson = Neste leksjon
page-all-lessons = Alle leksjonene
page-another-board = En til som denne
page-play-easy = Spill en lett utdeling
page-then-play = Nå kan du nok til et helt spill.
page-how-to-tap = Dra et kort, eller trykk på det og så dit det skal. To trykk sender det til grunnbunken.
page-blind-help = Trykk på et kort, gjerne et som er dekket, og så på kortet eller plassen det skal til.
page-play-plan = Spill planen
page-move-onto = { $card } til { $onto }
page-move-ZONE_CELL = { $card } til en celle
page-move-ZONE_COLUMN = { $card } til en tom kolonne
page-move-ZONE_FOUNDATION = { $card } til grunnbunken
page-missed-before = Denne har du bommet på før.
page-own-game = Stillingen er fra { $game }.
page-puzzle-rating = din rating i oppgaver: { $rating }
page-comes-again = Denne kommer tilbake senere.
page-you-won = Du vant!
page-no-habit = Ingen uvaner viste seg i dette spillet.
page-drills = Øvelser
page-its-lesson = Ta leksjonen
page-its-drill = Øv på dette
page-goal = Få alle kortene opp på grunnbunkene, fra ess til konge.
page-how-to-play = Lær å spille
page-home-key = grunnbunker (h)
page-is-covered = { $card } er dekket, og kan ikke flyttes med kortene oppå.
page-nowhere-to-go = { $card } har ingen steder å gå.
page-stay-on-top = Hold treneren øverst
page-notify-me = Send meg varsler
page-swap-cards = Bytt om { $card } og { $other }
page-enlarge = Forstørr
page-doubts-left = Deler av stillingen er fortsatt usikre, og det kan avgjøre om spillet går opp. Er den lik bildet ditt?
page-check-first = Jeg vil se etter
page-board-is-right = Den er lik
