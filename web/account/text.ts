const en = {
  headline: 'The next round is ready when the last game ends.',
  pitch: 'Run a chess tournament from the first entry to the final standings, at a club night or an open.',
  points: {
    pairing: {
      title: 'Pairings by the book',
      text: 'Swiss pairings and tie-breaks follow FIDE’s 2026 rules. One key enters a result.',
    },
    phones: {
      title: 'On every phone in the hall',
      text: 'Players scan a QR code and see their board, colour and opponent. They need no account.',
    },
    safety: {
      title: 'Room for mistakes',
      text: 'Every change is logged, and a restore point is taken before each risky one.',
    },
  },
  signUpTitle: 'Start organising',
  signInTitle: 'Welcome back',
  name: 'Your name',
  email: 'Email',
  password: 'Password',
  passwordHint: (length: number) => `At least ${length} characters.`,
  signUp: 'Create account',
  signIn: 'Sign in',
  toSignIn: 'I already have an account',
  toSignUp: 'I am new here',
  unreachable: 'The server cannot be reached. Check your connection and try again.',
  tooManyAttempts: 'Too many attempts. Wait a minute and try again.',
  errors: {
    INVALID_EMAIL_OR_PASSWORD: 'That email and password do not match an account.',
    USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL: 'That email already has an account. Sign in instead.',
    INVALID_EMAIL: 'That is not an email address.',
    PASSWORD_TOO_SHORT: 'That password is too short.',
    PASSWORD_TOO_LONG: 'That password is too long.',
  },
}

const nl: typeof en = {
  headline: 'De volgende ronde staat klaar als de laatste partij uit is.',
  pitch: 'Leid een schaaktoernooi van de eerste inschrijving tot de eindstand, op de clubavond of bij een open.',
  points: {
    pairing: {
      title: 'Indelen volgens het boekje',
      text: 'Zwitserse indelingen en tiebreaks volgen de FIDE-regels van 2026. Eén toets voert een uitslag in.',
    },
    phones: {
      title: 'Op elke telefoon in de zaal',
      text: 'Spelers scannen een QR-code en zien hun bord, kleur en tegenstander. Een account is niet nodig.',
    },
    safety: {
      title: 'Ruimte voor vergissingen',
      text: 'Elke wijziging wordt vastgelegd, en vóór elke riskante stap komt er een herstelpunt.',
    },
  },
  signUpTitle: 'Begin met organiseren',
  signInTitle: 'Welkom terug',
  name: 'Je naam',
  email: 'E-mail',
  password: 'Wachtwoord',
  passwordHint: (length) => `Minstens ${length} tekens.`,
  signUp: 'Account maken',
  signIn: 'Inloggen',
  toSignIn: 'Ik heb al een account',
  toSignUp: 'Ik ben hier nieuw',
  unreachable: 'De server is niet bereikbaar. Controleer je verbinding en probeer het opnieuw.',
  tooManyAttempts: 'Te veel pogingen. Wacht een minuut en probeer het opnieuw.',
  errors: {
    INVALID_EMAIL_OR_PASSWORD: 'Dit e-mailadres en wachtwoord horen niet bij een account.',
    USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL: 'Dit e-mailadres heeft al een account. Log daarmee in.',
    INVALID_EMAIL: 'Dat is geen e-mailadres.',
    PASSWORD_TOO_SHORT: 'Dat wachtwoord is te kort.',
    PASSWORD_TOO_LONG: 'Dat wachtwoord is te lang.',
  },
}

const az: typeof en = {
  headline: 'Son partiya bitəndə növbəti tur hazırdır.',
  pitch: 'Klub axşamında və ya açıq yarışda şahmat turnirini ilk qeydiyyatdan yekun cədvələdək idarə edin.',
  points: {
    pairing: {
      title: 'Qaydalara uyğun püşk',
      text: 'İsveçrə püşkü və əlavə göstəricilər FIDE-nin 2026 qaydalarına uyğundur. Nəticə bir düymə ilə yazılır.',
    },
    phones: {
      title: 'Zaldakı hər telefonda',
      text: 'Oyunçular QR kodu oxudub lövhəsini, rəngini və rəqibini görür. Hesab lazım deyil.',
    },
    safety: {
      title: 'Səhvi düzəltmək olar',
      text: 'Hər dəyişiklik qeydə alınır, riskli addımdan əvvəl isə bərpa nöqtəsi yaradılır.',
    },
  },
  signUpTitle: 'Turnir təşkilinə başlayın',
  signInTitle: 'Yenidən xoş gəldiniz',
  name: 'Adınız',
  email: 'E-poçt',
  password: 'Şifrə',
  passwordHint: (length) => `Ən azı ${length} simvol.`,
  signUp: 'Hesab yarat',
  signIn: 'Daxil ol',
  toSignIn: 'Artıq hesabım var',
  toSignUp: 'Hesabım yoxdur',
  unreachable: 'Serverə qoşulmaq olmur. Bağlantını yoxlayıb yenidən cəhd edin.',
  tooManyAttempts: 'Çox cəhd edildi. Bir dəqiqə gözləyib yenidən yoxlayın.',
  errors: {
    INVALID_EMAIL_OR_PASSWORD: 'Bu e-poçt və şifrə heç bir hesaba uyğun gəlmir.',
    USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL: 'Bu e-poçtla artıq hesab var. Daxil olun.',
    INVALID_EMAIL: 'Bu, e-poçt ünvanı deyil.',
    PASSWORD_TOO_SHORT: 'Şifrə çox qısadır.',
    PASSWORD_TOO_LONG: 'Şifrə çox uzundur.',
  },
}

export const accountText = { en, nl, az }
