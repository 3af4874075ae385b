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
}

export const uiText = { en, nl, az }
