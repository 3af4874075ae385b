import { describe, expect, test } from 'vitest'
import { filesText } from '#locales/files'
import { readBirthDate } from '../../../core/formats/dates'
import { isNameColumn, listIn, PLAYER_COLUMNS, readPlayers, startsTicked, teamsOf } from '../../../core/formats/players'
import { parseTable } from '../../../core/formats/table'

function list(text, options = {}) {
  const all = { today: '2026-12-01', entered: [], asTeams: false, ...options }
  const { table, layout } = listIn(parseTable(text), all)
  const read = readPlayers(table, layout, all).value
  return { ...read, layout, taken: read.players.filter((listed) => startsTicked(listed, all.asTeams)) }
}

const details = (text, options) => list(text, options).taken.map((player) => player.details)
const names = (text) => details(text).map(({ name }) => name)
const notes = (text) => list(text).notes.map(({ code }) => code)

describe('headings', () => {
  test.each([
    'Last name;First name;Current rating;D.O.B.;Chess club;Gender;FIDE ID',
    'LastName;FirstName;RtgI;BirthDay;ClubName;M/F;FideID',
    'player_last_name;player_first_name;fide_rating;date_of_birth;club_name;sex;fide_no',
    'Name (Last);Name (First);Rating (leave blank if none);Birth date;Which club do you play for?;Your gender;FIN',
    'Achternaam;Roepnaam;Rating;Geb. datum;Vereniging;M/V;FIDE-nummer',
    'Name;Vorname;Elo-Zahl;Geburtsdatum;Verein;Geschlecht;FIDE-Nr.',
    'Familienname des Kindes;Vorname des Kindes;ELO;geb.;Schule;m/w;FIDE-ID',
    'Nom;Prénom;Classement Elo;Né(e) le;Club;Sexe;N° FIDE',
    'Nom de famille;Prénom du joueur;Elo;Date de naissance;Cercle;Genre;Code FIDE',
    'Apellidos;Nombre;Elo FIDE;Fecha de nacimiento;Club;Sexo;Código FIDE',
    'Cognome;Nome;Elo;Data di nascita;Circolo;Sesso;ID FIDE',
    'Sobrenome;Nome;Rating;Data de nascimento;Clube;Sexo;ID FIDE',
    'Nazwisko;Imię;Ranking;Data urodzenia;Klub;Płeć;ID FIDE',
    'Příjmení;Jméno;Elo;Datum narození;Oddíl;Pohlaví;Číslo FIDE',
    'Priezvisko;Meno;Rating;Dátum narodenia;Klub;Pohlavie;FIDE ID',
    'Efternamn;Förnamn;Rating;Födelsedatum;Klubb;Kön;FIDE-id',
    'Etternavn;Fornavn;Elo;Fødselsdato;Klubb;Kjønn;FIDE-nr',
    'Sukunimi;Etunimi;Vahvuusluku;Syntymäaika;Seura;Sukupuoli;FIDE ID',
    'Vezetéknév;Keresztnév;Élő;Születési dátum;Egyesület;Nem;FIDE azonosító',
    'Nume;Prenume;Elo;Data nașterii;Club;Sex;Cod FIDE',
    'Prezime;Ime;Rejting;Datum rođenja;Klub;Spol;FIDE broj',
    'Презиме;Име;Рејтинг;Датум рођења;Клуб;Пол;ФИДЕ ИД',
    'SOYADI;ADI;ELO;DOĞUM TARİHİ;KULÜBÜ;CİNSİYETİ;FIDE NO',
    'Soyadı;Adı;Reytinq;Təvəllüd;Klub;Cinsi;FIDE kodu',
    'Фамилия;Имя;Рейтинг;Дата рождения;Клуб;Пол;Код ФИДЕ',
    'Прізвище;Ім’я;Рейтинг;Дата народження;Клуб;Стать;FIDE ID',
    'ΕΠΩΝΥΜΟ;Όνομα;ΕΛΟ;Ημερομηνία γέννησης;Σύλλογος;Φύλο;Κωδικός FIDE',
  ])('%s', (header) => {
    expect(details(`${header}\nKeller;Mia;1688;2010-05-03;Oak;F;24600123`)).toEqual([
      { name: 'Keller, Mia', fideRating: 1688, birthDate: '2010-05-03', club: 'Oak', sex: 'w', fideId: '24600123' },
    ])
  })

  test.each([
    'Your name',
    'Name and surname',
    'What is your full name?',
    'Name (first and last)',
    'Voor- en achternaam',
    'Spielername',
    'Nom et prénom',
    'Nombre y apellidos',
    'Imię i nazwisko',
    'Adı Soyadı',
    'Ф.И.О.',
    'Ονοματεπώνυμο',
    'Wer',
  ])('%s is the whole name', (heading) => {
    expect(details(`Nr;${heading};Rating\n1;Mia Keller;1688`)).toEqual([{ name: 'Mia Keller', fideRating: 1688 }])
  })

  test.each(['en', 'nl', 'az'])('the words of the menu in %s are headings', (language) => {
    // A section's column is looked for only in a festival's list.
    const offered = PLAYER_COLUMNS.filter((column) => column !== 'section')
    const columns = offered.filter((column) => column === 'name' || !(isNameColumn(column) || column === 'team'))
    const header = columns.map((column) => filesText[language].players.columns[column])
    expect(list(header.join(';')).layout.columns).toEqual(columns)
  })

  test.each([
    ['Parent name;Player name', 'Eva Roth;Mia Keller', 'Mia Keller'],
    ['Your name;Child’s name', 'Eva Roth;Mia Keller', 'Mia Keller'],
    ['Name;What is the name of the child who will play?', 'Eva Roth;Mia Keller', 'Mia Keller'],
    ['Name (parent);Emergency contact name;Name', 'Eva Roth;Ole Roth;Mia Keller', 'Mia Keller'],
    ['First name;Last name;Student first name;Student last name', 'Eva;Roth;Mia;Keller', 'Keller, Mia'],
    ['First name;Last name;Name of your child', 'Eva;Roth;Mia Keller', 'Mia Keller'],
    ['Your name;Child’s first name', 'Eva Roth;Mia', 'Mia'],
    ['First name;Last name;Child’s name', 'Eva;Roth;Mia', 'Mia'],
    ['Child’s first name;Family name', 'Mia;Keller', 'Keller, Mia'],
    ['Naam ouder;Naam', 'Eva Roth;Mia Keller', 'Mia Keller'],
    ['Elternname;Vorname;Nachname', 'Eva Roth;Mia;Keller', 'Keller, Mia'],
    ['School name;Lichess username;Name', 'Oak;mk2010;Mia Keller', 'Mia Keller'],
    ['Name;Preferred name', 'Mia Keller;Mia', 'Mia Keller'],
    ['Prefix;First name;Middle name;Surname', 'Ms;Mia;Eva;Keller', 'Keller, Mia'],
    ['Roepnaam;Tussenv.;Naam', 'Joris;van ’t;Hof', 'van ’t Hof, Joris'],
    ['Achternaam;Tussenvoegsel;Voornaam', 'de Wit;de;Joris', 'de Wit, Joris'],
    ['Achternaam;Voorletters', 'Wit;J.P.', 'Wit, J.P.'],
    ['Achternaam;Voorletters;Roepnaam', 'Wit;J.P.;Joris', 'Wit, Joris'],
    ['Nombre;Apellido 1;Apellido 2', 'Luis;García;López', 'García López, Luis'],
    ['Фамилия;Имя;Отчество', 'Соколова;Дарья;Ильинична', 'Соколова, Дарья'],
    ['Parent;;Player;\nFirst name;Last name;First name;Last name', 'Eva;Roth;Mia;Keller', 'Keller, Mia'],
  ])('%j names the player', (header, row, name) => {
    expect(names(`${header}\n${row}`)).toEqual([name])
  })

  test.each([
    'Name;Rating (national);Rating (FIDE)',
    'Name;Rating;FIDE rating',
    'Name;DWZ;Elo',
    'Name;KNSB;FIDE',
    'Name;Elo N;Elo I',
    'Name;ECF grade;FIDE standard',
    'Name;Rating;\n;National;FIDE',
  ])('%j has two ratings', (header) => {
    expect(details(`${header}\nMia Keller;1510;1688`)).toEqual([
      { name: 'Mia Keller', nationalRating: 1510, fideRating: 1688 },
    ])
  })

  test.each([
    ['USCF ID;Quick Rating;Reg Rating', '30123456;980P12;1012/12', { nationalId: '30123456', nationalRating: 1012 }],
    ['ECF code;Standard;Rapid', '123456A;1850K;1800A', { nationalId: '123456A', nationalRating: 1850 }],
    ['RRtng;SRtng;B-day', '2100;2150;2001', { fideRating: 2150, birthDate: '2001' }],
    ['DWZ;Boy or girl?', '1850-85;Girl', { nationalRating: 1850, sex: 'w' }],
    [';Elo;Fede', 'ff;2110 F;FRA', { title: 'WFM', fideRating: 2110, federation: 'FRA' }],
    ['Elo', '1520 N', { nationalRating: 1520 }],
    ['Elo', '1399 E', { estimatedRating: 1399 }],
    ['Rating;Club', '1834.6;#REF!', { fideRating: 1835 }],
    ['Rating', '1400-1600', {}],
  ])('%j over %j, as a federation or a club has it', (header, cells, expected) => {
    expect(details(`Name;${header}\nKeller,Mia;${cells}`)).toEqual([{ name: 'Keller, Mia', ...expected }])
  })

  test('of a later section may differ from the first', () => {
    expect(details('Name;Rating;Club\nAnna Smith;1800;Oak\n\nJuniors\nName;Born;Rtg\nMia Keller;2012;1100')).toEqual([
      { name: 'Anna Smith', fideRating: 1800, club: 'Oak' },
      { name: 'Mia Keller', fideRating: 1100, birthDate: '2012' },
    ])
  })

  test('that the cells belie are not used, and are listed', () => {
    const text = 'Title;Name;Ranking;Year;Member;Do you have a FIDE ID?;Empty\nMrs;Mia Keller;3;6;yes;no;'
    expect(list(text)).toMatchObject({ unusedColumns: [0, 2, 3, 4, 5], taken: [{ doubts: [] }] })
  })

  test('about something else than today’s rating, the birth or an ID are not used', () => {
    const text =
      'Name;Peak rating;Rating date;Year joined;Member since;Rating;\nMia Keller;1900;2026;2015;2015;1688 F;WFM'
    expect(details(text)).toEqual([{ name: 'Mia Keller', fideRating: 1688, title: 'WFM' }])
  })

  test('that give no surnames or no names say so', () => {
    expect(notes('First name;Sippe;Rating\nMia;Keller;1688')).toEqual(['first-names-only'])
    expect(notes('Name;Rating\nMia;1688\nTim;1500')).toEqual(['first-names-only'])
    expect(notes('Surname;First name\n;Mia\n;Tim')).toEqual(['first-names-only'])
    expect(notes('Parent name;Rating\nEva Roth;1688')).toEqual(['no-names'])
    expect(notes('Surname;Rating\nKeller;1688')).toEqual([])
  })
})

describe('rows that are no players', () => {
  const BODY = 'Keller, Mia;1688\nBraun, Tim;\nRoth, Ole;1500'
  const ALL = ['Keller, Mia', 'Braun, Tim', 'Roth, Ole']

  test.each([
    'Total;3',
    'Totaal aantal deelnemers: 3',
    'Number of players;3',
    'Average rating;1594',
    'Durchschnitt;1594',
    'Итого;3',
    '3 players',
    'Page 1 of 2',
    'Printed on 12/11/2026',
    'Last updated 12 December',
    'Questions to info@example.org',
    'Good luck to everyone',
    '* not yet paid',
    'Waiting list',
    'Under 12',
    'Girls',
    'Name;Rating',
    '\nJohn Smith',
  ])('%j below the list starts unticked', (footer) => {
    const { taken, players } = list(`Name;Rating\n${BODY}\n${footer}`)
    expect(taken.map((each) => each.details.name)).toEqual(ALL)
    expect(players).toHaveLength(4)
  })

  test.each([
    'Winter Open;2026',
    'Oak Chess Club\nEntry list 2026',
    'Hogeschool Zeeland Schaaktoernooi',
    'Pinksteren\n',
    'Dalyvis;Taškai',
    'Name;Rating\n(text);(Elo)',
    'Name;Rating\ntext;points',
  ])('%j above the list starts unticked', (top) => {
    expect(names(`${top}\n${BODY}`)).toEqual(ALL)
  })

  test.each([
    'Sum, Peter',
    'Ünder, Cengiz',
    'Gary Player',
    'John Major',
    'Jimmy Page',
    'Jan van der List',
    'anna maria smith',
    'Neymar da Silva Jr.',
    'Cai',
  ])('%s is an unrated player, first or last', (name) => {
    expect(names(`${name};\n${BODY}`)).toEqual([name, ...ALL])
    expect(names(`Name;Rating\n${BODY}\n${name};`)).toEqual([...ALL, name])
  })

  test('numbered names are neither a header nor ratings', () => {
    const numbered = Array.from({ length: 120 }, (_, index) => `Player ${index + 1}`)
    expect(names(numbered.join('\n'))).toEqual(numbered)
    expect(names(`Name;Club\n${numbered.join(';Oak\n')};Oak`)).toEqual(numbered)
  })

  test('do not become teams', () => {
    const teams = (text) =>
      teamsOf(list(text, { asTeams: true }).taken).map(({ name, players }) => `${name} ${players.length}`)
    expect(teams('Mannschaft;Spieler\nU12 A;Mia Keller\n;Tim Braun\nU12 B;Ole Roth\nGesamt;3')).toEqual([
      'U12 A 2',
      'U12 B 1',
    ])
    expect(teams('Winter League 2026\n\nTeam A\nTeam B\nJuniors')).toEqual(['Team A 0', 'Team B 0', 'Juniors 0'])
  })
})

describe('players whom the list sets aside', () => {
  const sections = (line) => `Open\nMia Keller\n${line}\nTim Braun\nUnder 12\nOle Roth`

  test.each(['Withdrawn (1)', 'Cancelled:', 'Afgemeld'])(
    'below %j start unticked, down to the next section',
    (line) => {
      expect(names(sections(line))).toEqual(['Mia Keller', 'Ole Roth'])
      expect(names(`${line}\nTim Braun`)).toEqual(['Tim Braun'])
    },
  )

  test.each(['Waiting list', 'Reserve:', 'Wachtlijst', 'Liste d’attente'])('below %j are marked', (line) => {
    const { taken, notes } = list(sections(line))
    expect(taken.map(({ isWaiting }) => isWaiting)).toEqual([false, true, false])
    expect(notes).toEqual([{ code: 'waiting-list', count: 1, row: 4 }])
  })

  test('may have a status instead', () => {
    const { players } = list('Name;Status\nMia Keller;Paid\nTim Braun;Cancelled\nOle Roth;On waiting list')
    expect(players.map(({ aside, isWaiting }) => aside ?? isWaiting)).toEqual([false, 'withdrawn', true])
  })

  test('by striking through their name start unticked', () => {
    const struckCells = new Map([
      [2, ['Keller']],
      [3, ['Oak']],
    ])
    const { players } = list('Surname;First name;Club\nKeller;Mia;Elm\nBraun;Tim;Oak', { struckCells })
    expect(players.map(({ aside }) => aside)).toEqual(['struck', null])
  })
})

describe('a typed list', () => {
  test.each([
    '♟️ Friday blitz 19:30\n1.\u2060 \u2060Anna Smith ✅\n2.\u2060 \u2060Bob Jones (late)\n3.\n4.',
    '1️⃣ Anna Smith\n2️⃣ Bob Jones 👍🏽',
    '1 - Anna Smith\n2-Bob Jones\n2 players',
    'Anna Smith 06-12345678\nBob Jones +31 612 345 678',
    'Anna Smith <anna@example.org>\nBob Jones bob2010@example.org',
  ])('%j has just two names', (text) => {
    expect(details(text)).toEqual([{ name: 'Anna Smith' }, { name: 'Bob Jones' }])
  })

  test.each([
    [['García López, Luis', 'Soler Vidal, Ana', 'Pons Mas, José María'], '\n'],
    [['Anna Smith', 'Maria jose garcia', 'Bob Jones'], '\n'],
    [['Anna Smith', 'Bob Jones', 'Cy Lee', 'Di King'], ', '],
  ])('of %j keeps its names whole', (people, between) => {
    expect(details(people.join(between))).toEqual(people.map((name) => ({ name })))
  })

  test('may have been through a spreadsheet', () => {
    expect(details('Müller\tJürgen 1650\nAnna Smith - 1800\nBob Jones')).toEqual([
      { name: 'Müller, Jürgen', fideRating: 1650 },
      { name: 'Anna Smith', fideRating: 1800 },
      { name: 'Bob Jones' },
    ])
  })

  test('may have gaps that do not line up', () => {
    const read = details('Anna Smith   1800\nCarla Diaz Ruiz    1600\nLi Wei  1500')
    expect(read.map(({ fideRating }) => fideRating)).toEqual([1800, 1600, 1500])
  })

  test('has no rating in a club’s name, and no birth in the day of entering', () => {
    expect(details('Anna Smith (SK 1912) 1800')).toEqual([{ name: 'Anna Smith', club: 'SK 1912', fideRating: 1800 }])
    expect(details('24/10/2026\tAnna Smith\t1800')).toEqual([{ name: 'Anna Smith', fideRating: 1800 }])
  })
})

describe('cells', () => {
  const born = (dates, heading = 'Born') =>
    list(`Name;${heading}\n${dates.map((date, index) => `Keller ${'abc'[index]};${date}`).join('\n')}`)

  test.each(['03-04-2010', '03.04.2010', '3. 4. 2010', '03 04 2010', '3/4/10', '03.04.2010 г.', '3/4/2010 0:00'])(
    '%s asks for the order',
    (date) => {
      expect(born([date])).toMatchObject({ dayOrderInDoubt: true, taken: [{ details: { birthDate: '2010' } }] })
    },
  )

  test('the heading may give the order, and a column that has both asks', () => {
    expect(born(['03/04/2010'], 'DOB (mm/dd/yyyy)').taken[0].details.birthDate).toBe('2010-03-04')
    expect(born(['04.04.2010']).dayOrderInDoubt).toBe(false)
    const mixed = born(['25/04/2010', '04/26/2010', '03/04/2010'])
    expect(mixed.taken.map((each) => each.details.birthDate)).toEqual(['2010-04-25', '2010-04-26', '2010'])
  })

  test.each([
    ['3. März 2010', '2010-03-03'],
    ['mardi 3 août 2010', '2010-08-03'],
    ['3 de enero de 2010', '2010-01-03'],
    ['3-giu-10', '2010-06-03'],
    ['3 listopada 2010', '2010-11-03'],
    ['3. listopada 2010.', '2010-10-03'],
    ['3. července 2010', '2010-07-03'],
    ['3. marraskuuta 2010', '2010-11-03'],
    ['2010. szeptember 3.', '2010-09-03'],
    ['3 Şubat 2010', '2010-02-03'],
    ['3 мая 2010 г.', '2010-05-03'],
    ['3 Ιουλίου 2010', '2010-07-03'],
    ['3 XII 2010', '2010-12-03'],
    ['March 3rd, 2010', '2010-03-03'],
    ['3 lip 2010', undefined],
  ])('%s is %s', (date, birthDate) => {
    expect(born([date]).taken[0].details.birthDate).toBe(birthDate)
  })

  test.each([
    ['00.00.1990', '1990'],
    ['1990/00/00', '1990'],
    ['??.??.1990', '1990'],
    ['19900000', '1990'],
    ['00.05.1990', '1990-05'],
    ['May 1990', '1990-05'],
    ['00.13.1990', null],
  ])('%s is known only in part', (text, birthDate) => {
    expect(readBirthDate(text)).toBe(birthDate)
  })

  test('a year is not a rating', () => {
    const both = [
      { name: 'Keller, Mia', birthDate: '2010', fideRating: 1995 },
      { name: 'Braun, Tim', birthDate: '1975', fideRating: 1400 },
    ]
    expect(details('Keller, Mia;1995;2010\nBraun, Tim;1400;1975\nTotal;3395;3985')).toEqual(both)
    expect(details('Keller, Mia (2010) 1995\nBraun, Tim 1400 1975').at(1)).toEqual(both[1])
    expect(list('Keller, Mia 2010\nBraun, Tim 2012')).toMatchObject({
      taken: [{ details: { birthDate: '2010' } }, { details: { birthDate: '2012' } }],
      notes: [{ code: 'year-or-rating', isYear: true }],
    })
    expect(details('Name;Rating\nKeller, Mia;2010\nBraun, Tim;2012')[0].fideRating).toBe(2010)
  })

  test.each([
    'Anna Smith - 1800',
    'Anna Smith – 1800',
    'Anna Smith-1800',
    'Anna Smith: 1800',
    'Anna Smith, 1800',
    'Anna Smith [1800]',
    'Anna Smith (Elo 1800)',
    '1800 Anna Smith',
    '1800 - Anna Smith',
    '• Anna Smith 1800',
    '12) Anna Smith 1.800',
  ])('%s has a rating among unrated players', (line) => {
    expect(details(`Ben Jones\n${line}\nCy Lee (unrated)`)).toEqual([
      { name: 'Ben Jones' },
      { name: 'Anna Smith', fideRating: 1800 },
      { name: 'Cy Lee' },
    ])
  })

  test('a rating in a name’s cell is found in a table too', () => {
    expect(details('Name;Club\nAnna Smith (1800);SK 1912')).toEqual([
      { name: 'Anna Smith', fideRating: 1800, club: 'SK 1912' },
    ])
  })

  test('may be lined up with spaces', () => {
    const lines = [
      'Entries of the Winter Open',
      'Name         Rating  Club',
      'Keller, Mia    1688  Elm Park',
      'Braun, Tim           Oak',
      'Roth, Ole',
    ]
    expect(details(lines.join('\n'))).toEqual([
      { name: 'Keller, Mia', fideRating: 1688, club: 'Elm Park' },
      { name: 'Braun, Tim', club: 'Oak' },
      { name: 'Roth, Ole' },
    ])
  })

  test('a telephone number is no FIDE ID', () => {
    expect(details('Mia Keller;0612345678;1688')).toEqual([{ name: 'Mia Keller', fideRating: 1688 }])
  })

  test('a row that the sheet hides starts unticked', () => {
    const { players } = list('Name\nMia Keller\nTim Braun', { hiddenRows: [3] })
    expect(players.map(({ aside }) => aside)).toEqual([null, 'hidden'])
  })

  test('IDs lose quotes and leading zeros', () => {
    expect(details('Name;FIDE ID;Member no\nMia Keller;\'0024600123;="00123"\nTim Braun;“1000789”;123456A')).toEqual([
      { name: 'Mia Keller', fideId: '24600123', nationalId: '123' },
      { name: 'Tim Braun', fideId: '1000789', nationalId: '123456A' },
    ])
  })

  test.each(['new', 'nieuw', 'applied', '999999'])('%s for everyone is no ID', (id) => {
    const people = ['Mia Keller', 'Tim Braun', 'Ole Roth']
    const text = `Name;FIDE ID;Licence\n${people.map((name) => `${name};${id};${id}`).join('\n')}`
    expect(details(text)).toEqual(people.map((name) => ({ name })))
  })

  test.each([
    ['M', 'F'],
    ['H', 'M'],
    ['J', 'M'],
    ['M', 'K'],
    ['E', 'K'],
    ['K', 'Q'],
    ['Junge', 'Mädchen'],
  ])('%s and %s are a boy and a girl', (boy, girl) => {
    expect(details(`Name;Sex\nTim Braun;${boy}\nMia Keller;${girl}`).map(({ sex }) => sex)).toEqual(['m', 'w'])
  })
})

test('an unrated child whose first names have one capital is no title, if the form has more about them', () => {
  const form =
    'Email,Last name,First name,School\na@example.org,Keller,Mia sophie anna,Oak\nb@example.org,Braun,Tim,Elm'
  expect(names(form)).toEqual(['Keller, Mia sophie anna', 'Braun, Tim'])
})
