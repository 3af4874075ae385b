import type { en } from './en'

export const az: typeof en = {
  here: {
    title: 'Kim buradadır?',
    count: (here, members) => `${members} nəfərdən ${here} nəfər buradadır`,
    odd: 'biri bay alır',
    search: 'Oyunçu tap və ya əlavə et',
    everyone: 'Hamını işarələ',
    nobody: 'Hamının işarəsini sil',
    untickedAs: 'İşarə silinəndə',
    reasonOf: (name) => `${name} niyə yoxdur`,
    reasons: { excused: 'Xəbər edib', 'club-duty': 'Klub tapşırığı', zero: 'Xəbərsiz' },
    add: (name) => `Yarışa əlavə et: ${name}`,
    added: (name) => `${name} qoşuldu. Reytinqini Oyunçular səhifəsində yazın.`,
    empty: 'Hələ heç kim yoxdur. İlk oyunçunu əlavə etmək üçün yuxarıda ad yazın.',
    allTicked: 'Hamı işarələndi.',
    allUnticked: 'Hamının işarəsi silindi. Oyunçuları gəldikcə işarələyin.',
  },
  settings: {
    intro: 'Dəyişiklik indiyədək olan bütün turları yenidən qiymətləndirir. Püşklənmiş turların lövhələri qalır.',
    topValue: 'Birinci yerin dəyəri',
    topValueHint: (now) => `İndi ${now}. Boş qalsa, oyunçu sayının iki misli; həmişə həmin saydan çoxdur.`,
    addOwnValue: 'Oyunçunun öz dəyərini cəminə əlavə et',
    shares: 'Öz dəyərindən paylar',
    share: { bye: 'Bay', excused: 'Xəbər edib gəlməyib', clubDuty: 'Klub tapşırığı', forfeitWin: 'Texniki qələbə' },
    shareError: '0 ilə 1 arasında pay yazın, məsələn 2/3, 0,7 və ya 35%.',
    maxPaidAbsences: 'Xal gətirən qayıblar',
    maxPaidAbsencesHint: 'Hər oyunçu üçün. Boş qalsa, hədd yoxdur. Klub tapşırığı həmişə xal gətirir.',
    rematchGap: 'İki görüş arasındakı turlar',
    rematchGapHint: 'Ən azı bu qədər. Boş qalsa, təkrar görüş yalnız başqa yol olmayanda keçirilir.',
  },
}
