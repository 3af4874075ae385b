const en = {
  cancel: 'Cancel',
  close: 'Close',
  save: 'Save',
  undo: 'Undo',
  retry: 'Try again',
  loading: 'Loading…',
  messages: 'Messages',
  reason: 'Reason (optional)',
  typeToConfirm: (word: string) => `Type “${word}” to confirm`,
  checkFirst: 'Check this first',
  goAhead: 'Go ahead',
  waiting: 'This change is not saved yet. It waits in this browser, and is sent as soon as the server takes it.',
  savedAfterAll: 'The change that was waiting is saved.',
  changedMeanwhile: (values: string) =>
    `Someone changed this meanwhile${values && `, to ${values}`}. What you typed is kept: save again to replace theirs.`,
  partMissing: 'This part could not be loaded',
  partMissingHelp: 'The connection is down, or Roundcall was updated. The rest works, and waiting changes are kept.',
  loadAgain: 'Load again',
  stillUnreachable: 'The server cannot be reached yet, so this page stays as it is.',
}

const nl: typeof en = {
  cancel: 'Annuleren',
  close: 'Sluiten',
  save: 'Opslaan',
  undo: 'Ongedaan maken',
  retry: 'Opnieuw proberen',
  loading: 'Laden…',
  messages: 'Meldingen',
  reason: 'Reden (niet verplicht)',
  typeToConfirm: (word) => `Typ “${word}” om te bevestigen`,
  checkFirst: 'Controleer dit eerst',
  goAhead: 'Doorgaan',
  waiting: 'Deze wijziging is nog niet bewaard. Ze wacht in deze browser en gaat weg zodra de server haar aanneemt.',
  savedAfterAll: 'De wachtende wijziging is bewaard.',
  changedMeanwhile: (values) =>
    `Iemand anders heeft dit intussen gewijzigd${values && `, in ${values}`}. ` +
    'Wat je typte, staat er nog: sla opnieuw op om het te vervangen.',
  partMissing: 'Dit onderdeel kon niet worden geladen',
  partMissingHelp:
    'De verbinding is weg, of Roundcall is bijgewerkt. De rest werkt, en wachtende wijzigingen blijven bewaard.',
  loadAgain: 'Opnieuw laden',
  stillUnreachable: 'De server is nog niet bereikbaar, dus deze pagina blijft zoals ze is.',
}

const az: typeof en = {
  cancel: 'Ləğv et',
  close: 'Bağla',
  save: 'Yadda saxla',
  undo: 'Geri al',
  retry: 'Yenidən cəhd et',
  loading: 'Yüklənir…',
  messages: 'Bildirişlər',
  reason: 'Səbəb (istəyə görə)',
  typeToConfirm: (word) => `Təsdiq üçün “${word}” yazın`,
  checkFirst: 'Əvvəlcə bunu yoxlayın',
  goAhead: 'Davam et',
  waiting: 'Bu dəyişiklik hələ saxlanılmayıb. O, bu brauzerdə gözləyir və server qəbul edən kimi göndəriləcək.',
  savedAfterAll: 'Gözləyən dəyişiklik saxlanıldı.',
  changedMeanwhile: (values) =>
    `Bu arada başqası bunu dəyişib${values && `: ${values}`}. Yazdığınız qalır: onu əvəz etmək üçün yenidən saxlayın.`,
  partMissing: 'Bu hissəni yükləmək mümkün olmadı',
  partMissingHelp: 'Bağlantı kəsilib və ya Roundcall yenilənib. Qalan hissə işləyir, gözləyən dəyişikliklər qorunur.',
  loadAgain: 'Yenilə',
  stillUnreachable: 'Server hələ əlçatan deyil, ona görə səhifə olduğu kimi qalır.',
}

export const uiText = { en, nl, az }
