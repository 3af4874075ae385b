import type { Status } from '../../facts/status'
import type { en } from './en'

const statuses: Record<Status, string> = {
  active: 'Turnir yenidən dəyişikliklərə açıldı.',
  archived: 'Turnir arxivləndi.',
  binned: 'Turnir zibil qutusuna atıldı.',
}

export const az: typeof en = {
  refusals: {
    archived: () => 'Bu turnir arxivdədir və dəyişdirilə bilməz. Əvvəlcə onu yenidən açın.',
    'not-in-bin': () => 'Yalnız zibil qutusundakı turniri həmişəlik silmək olar.',
    'last-owner': () => 'Bu halda sahib qalmır. Əvvəlcə başqasını sahib edin.',
    'sole-owner-of-club': (f) => `${f.club} klubunun yeganə sahibi sizsiniz. Başqasını sahib edin və ya klubu silin.`,
    'club-has-tournaments': () =>
      'Klubun hələ turnirləri var, arxivdə və ya zibil qutusunda da ola bilər. Əvvəlcə onları köçürün və ya silin.',
    'club-list-full': (f) => `Klub siyahısında ən çox ${f.limit} oyunçu ola bilər. Heç kim əlavə edilmədi.`,
    'invitation-ended': () => 'Bu dəvət işlədilib, vaxtı bitib və ya geri götürülüb. Yenisini istəyin.',
    'too-many-invitations': (f) => `Artıq ${f.limit} açıq dəvət var. Əvvəlcə bəzilərini geri götürün.`,
    'wrong-password': () => 'Bu, sizin şifrəniz deyil.',
    'address-taken': () => 'Bu ünvan başqa hesaba aiddir.',
    'address-link-ended': () =>
      'Bu keçidin vaxtı bitib və ya o, başqa hesaba aiddir. Yeni şifrə və ya ünvan da keçidi etibarsız edir.',
    'event-name-needed': () =>
      'Bu hesabın ünvanı təsdiqlənməyib. Hesabın sizə aid olduğunu göstərmək üçün onun bir turnirinin və ya klubunun adını yazın.',
    'wrong-event-name': () => 'Bu hesabda belə adlı turnir və ya klub yoxdur. Adı tam yazın.',
    'too-many-event-names': (f) => `Adı gündə ${f.limit} dəfə yoxlamaq olar. Sabah yeni keçid istəyin.`,
    'too-many-attempts': () => 'Ardıcıl çox cəhd edildi. Bir dəqiqə gözləyib yenidən yoxlayın.',
  },
  warnings: {},
  log: {
    'status-changed': (f) => statuses[f.status],
    'moved-to-club': (f) => `Turnir ${f.club} klubuna köçürüldü.`,
    'moved-out-of-club': () => 'Turnir klubdan çıxarıldı.',
    'settings-copied': (f) => `“${f.from}” turnirinin ayarları köçürüldü.`,
  },
}
