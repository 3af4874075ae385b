import type { Offer } from '../../schema/contracts/clubs'
import type { Letter } from './send-mail'

type Invited = Offer & { link: string; days: number }

const letter = (subject: string, ...paragraphs: string[]): Letter => ({ subject, text: paragraphs.join('\n\n') })

const ROLE_NAMES = {
  en: { owner: 'an owner', editor: 'an editor', arbiter: 'an arbiter' },
  nl: { owner: 'eigenaar', editor: 'bewerker', arbiter: 'arbiter' },
  az: { owner: 'sahib', editor: 'redaktor', arbiter: 'hakim' },
}

const en = {
  invitation: (f: Invited) =>
    letter(
      `Invitation to ${f.name}`,
      `${f.invitedBy} invites you to work on ${f.name} in Roundcall, as ${ROLE_NAMES.en[f.role]}.`,
      f.link,
      `The link works once, within ${f.days} days. Nothing happens unless you accept.`,
    ),
  reset: (link: string) =>
    letter(
      'Choose a new Roundcall password',
      'Open this link within an hour to choose a new password.',
      link,
      'If you did not ask for this, do nothing: your password stays as it is.',
    ),
  confirm: (link: string, days: number) =>
    letter(
      'Confirm your address for Roundcall',
      `Open this link within ${days} days to confirm that this address is yours.`,
      link,
      'If you did not give this address to Roundcall, do nothing.',
    ),
}

const nl: typeof en = {
  invitation: (f) =>
    letter(
      `Uitnodiging voor ${f.name}`,
      `${f.invitedBy} nodigt je uit om in Roundcall als ${ROLE_NAMES.nl[f.role]} mee te werken aan ${f.name}.`,
      f.link,
      `De link werkt één keer, binnen ${f.days} dagen. Er gebeurt niets zolang je niet accepteert.`,
    ),
  reset: (link) =>
    letter(
      'Kies een nieuw wachtwoord voor Roundcall',
      'Open deze link binnen een uur om een nieuw wachtwoord te kiezen.',
      link,
      'Heb je hier niet om gevraagd, doe dan niets: je wachtwoord blijft hetzelfde.',
    ),
  confirm: (link, days) =>
    letter(
      'Bevestig je adres voor Roundcall',
      `Open deze link binnen ${days} dagen om te bevestigen dat dit adres van jou is.`,
      link,
      'Heb je dit adres niet aan Roundcall opgegeven, doe dan niets.',
    ),
}

const az: typeof en = {
  invitation: (f) =>
    letter(
      `Dəvət: ${f.name}`,
      `${f.invitedBy} sizi Roundcall-da ${ROLE_NAMES.az[f.role]} kimi işləməyə dəvət edir: ${f.name}.`,
      f.link,
      `Keçid ${f.days} gün ərzində bir dəfə işləyir. Qəbul etməsəniz, heç nə baş vermir.`,
    ),
  reset: (link) =>
    letter(
      'Roundcall üçün yeni şifrə seçin',
      'Yeni şifrə seçmək üçün bu keçidi bir saat ərzində açın.',
      link,
      'Bunu siz istəməmisinizsə, heç nə etməyin: şifrəniz olduğu kimi qalır.',
    ),
  confirm: (link, days) =>
    letter(
      'Roundcall üçün ünvanınızı təsdiqləyin',
      `Bu ünvanın sizə aid olduğunu təsdiqləmək üçün keçidi ${days} gün ərzində açın.`,
      link,
      'Bu ünvanı Roundcall-a siz verməmisinizsə, heç nə etməyin.',
    ),
}

export const mailText = { en, nl, az }
