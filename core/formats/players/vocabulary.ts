/**
 * The words of headings, titles and totals in the European languages, by what they mean. Case and accents do not count.
 * A `*` stands for any ending. A word may have several meanings, and a compound has those of its parts.
 */
export const VOCABULARY = {
  name: `name names naam namen nom noms nombre nombres nome namn namnet navn navnet nafn nimi nimet név neve nume numele
    ime ad adı adınız isim ismi imię imiona jméno meno имя ім'я име όνομα vārds vardas naziv nazwa název название
    назва`,
  /** These two make a part of the name out of the word for name. */
  first: `first given fore christian preferred voor vor roep ruf för for etu kereszt pila próprio battesimo křestní
    krstné`,
  last: 'last family achter familie familien nach efter etter suku vezeték család famille família',
  firstName: 'forename* prénom* prenume* fname voorletter* initials',
  initials: 'voorletter* initials',
  surname: `surname* apellido* cognome cognom* sobrenome apelido* nazwisko příjmení priezvisko prezime soyad* soyisim
    фамилия прізвище презиме επώνυμο επίθετο uzvārds pavardė priimek perekonnanimi lname`,
  whole: 'full complete complet completo volledig* voll* teljes tam celé фио піб полное повне ονοματεπώνυμο',
  middle: 'middle',
  second: '2 2nd second segundo materno tweede ikinci',
  prefix: 'prefix* tussenvoegsel* voorvoegsel* tussenv* tv tsv tvg vv infix particle particule namenszusatz önlüyü',
  player: `player* participant* entrant* competitor* attendee* student* pupil* child childs children kid kids son
    daughter speler spelers speelster deelnemer deelnemers leerling leerlingen kind kindes kinder spieler spielers
    spielerin teilnehmer teilnehmers teilnehmerin schüler schülers joueur* joueuse* enfant* élève* jugador* alumn* niño
    niña hijo hija giocator* partecipant* bambin* figli* alunn* atleta jogador* aluno criança zawodni* gracz* uczestni*
    dzieck* ucznia hráč* účastní* dítěte dieťaťa spelare* spiller spillere spillerens deltagare* deltager* deltaker*
    barn barnets pelaaja pelaajan osallistujan lapsen játékos* versenyző* gyermek* jucător* copil* igrač* djeteta deteta
    oyuncu* sporcu* öğrenci* çocuğun iştirakçı* uşağın şagird* игрок* участни* ребенка гравець гравця учасни* дитини
    играч* παίκτ* αθλητ* μαθητ* παιδιού`,
  /** A column with one of these is about somebody or something else than the player at the board. */
  other: `parent* guardian* carer* mother* father* contact* emergency coach* trainer* teacher* captain* doctor* sibling*
    payer* billing buyer* purchaser* booker* cardholder account* user username lichess com online nick maiden patronymic
    partner* friend* adult* manager* submitter* respondent* organiser* organizer* arbiter* referee* ouder ouders voogd
    verzorger* moeder vader begeleider* leerkracht leider gebruiker* eltern* erziehungs* mutter vater kontakt* ansprech*
    betreuer* benutzer* führer responsable* tuteur* mère père entraîneur capitaine padre madre tutor* entrenador*
    capitán usuario genitor* allenatore referente encarregado responsável pai mãe rodzic* opiekun* trener* rodič*
    zástupc* vedoucí förälder* föräldr* vårdnadshavare* målsman* forælder* forældre* forelder* foresatt* huoltaja*
    szülő* gondviselő* anyja edző* părinte* părinț* antrenor* roditelj* veli velisi velinin anne baba ata atasının
    antrenör* valideyn* məşqçi* родител* тренер* отчество батьк* контакт* представител* γονέα* κηδεμόν* πατρώνυμο πατρός
    email* mail* courriel correo почта пошта phone telephone tel telefo* mobile mobiel handy телефон τηλέφωνο address
    adres* dirección indirizzo адрес* timestamp tijdstempel zeitstempel horodateur file signature peak highest old
    previous change performance tpr opponent* since sinds seit depuis hoogste vorige oude`,
  rating: `rating ratings ratingen rtg rtng rat elo twz reytinq* reyting* rejting* reiting* ranking classement clasament
    értékszám vahvuusluku wertung* zahl рейтинг* рејтинг эло ело ελο βαθμολογία irtg nrtg dwz nwz ukd selo lask
    srtng`,
  /** By itself it heads the ratings for slow games. */
  standard: 'standard std classical standart regular reg',
  elo: 'elo эло ело ελο',
  fide: 'fide фиде фіде int international* internacional* internationaal uluslararası beynəlxalq irtg srtng fin',
  national: `national nationale nationaal nationell nacional* nazionale nat naz nac nár nasjonal kansallinen nemzeti
    național národní národné krajowy milli ulusal национальн* національн* εθνικ* local loc nrtg dwz nwz ukd selo lask
    knsb kbsb frbe ksb vsf ecf bcf uscf us cfc icu acf dsb ösb ssb ffe feda fsi fpx cbx pzszach lok čr šsčr ssf nsf dsu
    hšs frș tsf aşf фшр ршф фшу εσο pkz`,
  estimate: 'est estimate* geschat* schatting geschätzt* estimé* estimad* stimato təxmini tahmini',
  tempo: 'rapid quick rapide rápido blitz snelschaak schnell* bullet рапид блиц бліц',
  number: `id ids ident identifi* no n nr nro num number nummer numéro numero numer numar numara* nömrə* číslo broj szám
    száma code codes código codice kod kodu kód fin pkz код номер αριθμός κωδικός αμ`,
  member: `member members membership lid lidmaatschap relatie bond bonds stam mitglied* medlem* jäsen* licen* lizenz*
    lisans* matricule tessera socio`,
  birth: `birth born dob yob bday birthday geboorte geboren geb geburt geburtstag jahrgang jg naissance né née ddn
    nacimiento nacido nac nascita nato nata nascimento nasc urodz* ur rocznik naroz* narod naroden* nar ročník född
    födelse fødsel født syntymä* syntynyt szület* szül nașter* rođen* godište doğum* təvəllüd рожд* народж* рођењ* др гр
    γέννησ* γενν`,
  date: 'date datum data dato datoen fecha dátum tarih* tarixi дата датум ημερομηνία ημ day dag tag aika idő f dat',
  year: 'year yr jaar jahr année año ano anno rok år vuosi év an anul godina yıl* il ili год рік година έτος',
  /** A school year, or a rating in England. */
  grade: 'grade grading',
  place: `place city town plaats woonplaats ort stadt lieu ville lugar ciudad luogo città miejsce místo hely yer yeri
    место город місце місто`,
  title: `title titles titel titre título titolo tytuł titul titula titlu tittel arvonimi cím unvan tit звание звання
    титул τίτλος`,
  sex: `sex sx gender geslacht sekse geschlecht sexe genre sexo género sesso genere płeć pohlaví pohlavie kön kjønn
    sukupuoli nem neme gen spol pol cins cinsi cinsiyet* пол стать φύλο mf fm mv vm mw mwd jm hf hm bg mk mž мж`,
  federation: `fed fede federat* federac* federaz* federas* federação förbund forbund liitto szövetség федерац*
    ομοσπονδία country nation nationalit* nacionalidad* nazion* land pays país paese kraj země štát maa ország țara
    država zemlja ülke ölkə страна країна χώρα`,
  club: `club clubs clube clubul klub klubu kluba klubb klubben kulüp kulübü клуб* vereniging verein cercle circolo
    società oddíl forening förening seura egyesület σύλλογος σωματείο`,
  school: `school schule école colegio escuela scuola escola szkoł* škol* skola skole koulu iskola școal* okul* məktəb*
    школ* σχολείο`,
  team: `team teams ploeg mannschaft équipe equipo equipa squadra drużyn* družstv* lag hold joukkue csapat echip* ekipa
    momčad takım* komanda* команд* ομάδα`,
  total: `total totals subtotal totaal totale totalt gesamt insgesamt summe sum summa suma somme count aantal anzahl
    antal antall razem łącznie celkem spolu yhteensä összesen ukupno toplam cəmi итого всего всього разом σύνολο average
    mean avg gemiddeld* durchschnitt* schnitt moyenne media promedio średni* průměr ortalama средн*`,
  entries: `entry entries registration* registered inschrijving* aanmelding* anmeldung* meldung* inscription* inscrit*
    inscripci* iscri* zgłosze* přihlá* anmälda påmeldte list lists lijst liste lista listesi siyahı* seznam список`,
  /** Words of a title or a footer that are nobody's name. */
  event: `open championship* tournament* league festival congress section group division category arbiter chess schaak*
    schach échecs ajedrez scacchi xadrez szachow* šachov* sjakk schack skak satranç şahmat шахмат* шахов*
    printed generated exported updated created copyright please deadline kampioenschap* toernooi* competitie
    groep jeugd afgedrukt bijgewerkt meisterschaft* turnier* gruppe gedruckt erstellt championnat*
    tournoi* groupe imprimé campeonato torneo torneio grupo campionato gruppo turniej* mistrzostwa grupa turnaj přebor
    skupina turnering mesterskap mästerskap turnaus bajnokság turneu turnir* prvenstvo turnuva* çempionat* турнир*
    чемпионат* первенство группа турнір* чемпіонат* πρωτάθλημα τουρνουά`,
  waiting: `waiting waitlist* reserve* wachtlijst warteliste nachrücker attente espera attesa rezerwow* náhradníci
    väntelista venteliste yedek* gözləmə резерв ожидания`,
  withdrawn: `withdrawn withdrew withdrawal* cancelled canceled cancellation* refunded afgemeld afmelding*
    teruggetrokken geannuleerd abgemeldet abgesagt storniert zurückgezogen annulé* désist* retirado* bajas ritirat*
    wycofan* odhlášen* çıxıb отказ*`,
  status: 'status statut estado stato stav durum статус',
  /** These head a part of a list when they stand alone, but beside other words may be a name. */
  section: `under over youth junior* senior* veteran* girls boys women men ladies major minor intermediate
    masters meisjes jongens dames heren jugend damen herren jeunes`,
  /** These head the column that says in which section of a festival someone plays. */
  sectionColumn: `section sections sectie sektion seksjon sección seção secção sezione sekcja sekce sekcia szekció
    secțiune* sekcija bölüm* bölmə* секция секція τμήμα division divisie afdeling`,
  /** So may these, but as often they head school years or age groups. */
  groupColumn: `group groep gruppe groupe grupo gruppo grupa grup grupu grupp skupina ryhmä csoport qrup qrupu группа група
    όμιλος poule category categorie catégorie categoria kategorie kategoria kategori kategorija kateqoriya* категория
    категорія κατηγορία class klasse klass luokka reeks event tournament* toernooi* turnier* tournoi* torneo torneio
    turniej* turnaj turnering turnir* turnuva* турнир* турнір*`,
  filler: `your yours you the of a s and or if any what is are please enter current latest official
    optional required known applicable have one i 1 primer paterno uw je jouw van het de en huidige ihr dein
    des der und aktuelle aktueller votre du la le l d et actuel del y e el tu su actual di della do da dos seu atual og
    och ja és și ve və ya и та і και`,
} as const

export type Meaning = keyof typeof VOCABULARY
