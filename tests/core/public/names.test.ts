import { expect, test } from 'vitest'
import { publicNamesOf, shortName } from '../../../core/public/names'
import { event, run } from '../support'

const examples = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => line.trim().split(' → '))

test.each(
  examples(`
    Keller, Mia → Mia K.
    Keller,Mia → Mia K.
    keller, mia → mia K.
    Keller, MIA → MIA K.
    Keller; Mia → Mia K.
    Keller, Mia Sophie → Mia Sophie K.
    Keller, Mia Keller → Mia K.
    Keller-Braun, Mia → Mia K.
    Keller, Mia (Lindenschule) → Mia K.
    Keller, Mia, Lindenschule → Mia K.
    Keller, M. → M. K.
    Keller, → K.
    Keller Braun, → K.
    Mia Keller → Mia K.
    Keller Mia → Mia K.
    Keller Sophie Mia → Mia K.
    Xaver Braun → Xaver B.
    Xaver Thomas → Xaver T.
    Mia Sophie Keller → Mia K.
    Mia Keller - Lindenschule → Mia K.
    Mia Keller 5b → Mia K.
    Mia Keller, 5b → Mia K.
    Mia Keller, WFM → Mia K.
    Dr. Mia Keller → Mia K.
    Tom Keller, Jr. → Tom K.
    KELLER Mia → Mia K.
    Mia KELLER → Mia K.
    MIA KELLER → MIA K.
    GARCÍA LÓPEZ María → María G.
    María García López → María L.
    LI Wei → Wei L.
    AJ Smith → AJ S.
    M. Keller → M. K.
    M.Keller → M. K.
    Keller M. → M. K.
    Keller J.W. → J.W. K.
    Keller → K.
    O'Halloran, Finn → Finn O.
    van der Berg, Jan-Willem → Jan-Willem B.
    Berg, Jan-Willem van der → Jan-Willem B.
    Berg, van der, Jan → Jan B.
    Berg, van der → B.
    Jan-Willem van der Berg → Jan-Willem B.
    Jan v.d. Berg → Jan B.
    van der Berg Jan → Jan B.
    Berg Jan van der → Jan B.
    van der BERG Jan → Jan B.
    de Vries → V.
    't Hart, Eva → Eva H.
    Le, Minh → Minh L.
    Nguyen Van An → An N.
    Wang Hao → Hao W.
    Hao Wang → Hao W.
    Əliyev, Şəhriyar → Şəhriyar Ə.
    Məmmədova Leyla → Leyla M.
    Məmmədova Leyla Elçin qızı → Leyla M.
    Məmmədov, Murad Elçin oğlu → Murad M.
    Quluzadə Murad → Murad Q.
    Leyla İsmayılova → Leyla İ.
    Yakov Smith → Yakov S.
    Rajeev Kumar → Rajeev K.
    Eva Smit → Eva S.
    Иванов Иван → Иван И.
    Иван Иванов → Иван И.
    Пушкин Александр Сергеевич → Александр П.
    Иванова, Анна Петровна → Анна И.
    Παπαδοπούλου, Μαρία → Μαρία Π.
    حداد، ليلى → ليلى ح.
    शर्मा, प्रिया → प्रिया श.
    王, 小明 → 小明
    王，小明 → 小明
    王小明 → 小明
    𠮷田 花子 → 花子
    김민준 → 민준
    王 → ?
    𐐔𐐯𐑅, Mia → Mia 𐐔.
    Ọ̀ṣun, Adé → Adé Ọ̀.
    Thomas, Thomas → T.
    Keller2, Mia → Mia K.
    12 → ?
  `),
)('%s is %s', (name, short) => {
  expect(shortName(name)).toBe(short)
})

test('a list that puts the surname first turns round only the names that leave it open', () => {
  const names = ['Huber Xaver', 'Tom Braun', 'Eva SMIT', 'Jan van Dijk', 'Leyla Məmmədova']
  expect(names.map((name) => shortName(name, true))).toEqual(['Xaver H.', 'Tom B.', 'Eva S.', 'Jan D.', 'Leyla M.'])
})

test('those with one short name are numbered by entry, and not by their surnames or with someone who is hidden', () => {
  const players = ['Kuhn, Mia', 'Kok, Mia', 'Kuhn, Tom', 'MÍA KELLER'].map((name) => ({
    name,
    hidden: name === 'Kok, Mia',
  }))
  const short = run(event({ players }), { type: 'set-publishing', names: 'initial' })
  expect([...publicNamesOf(short).values()]).toEqual(['Mia K. (1)', '#2', 'Tom K.', 'MÍA K. (2)'])
})

test.each([
  [['Keller Mia', 'Braun Tom', 'Huber Xaver'], {}],
  [['Keller Mia', 'SMIT Eva', 'Xaver Huber'], {}],
  [['Huber Xaver'], { surnameFirst: true }],
  [['Keller Mia', 'Braun Tom', 'Xaver Huber'], { surnameFirst: false }],
])('a name that tells nothing is read like the others of %j, unless the organiser says how: %j', (names, choice) => {
  const entered = event({ players: names.map((name) => ({ name })) })
  const short = run(entered, { type: 'set-publishing', names: 'initial', ...choice })
  expect([...publicNamesOf(short).values()].at(-1)).toBe('Xaver H.')
})
