const en = {
  link: 'Why this pairing?',
  title: (name: string, round: number) => `${name}, round ${round} explained`,
  otherSide: (name: string) => `The same board, as ${name} sees it`,
  boardHint: 'Tap a board number to read why.',
  tapHint: 'Tap an article to read the rule.',
  notPublic: 'There is no public explanation of this round',
  notPublicHint:
    'One appears when Roundcall paired the round and all that it rests on is published. The arbiter can tell you more.',
  notPaired: 'Not in this round’s pairing',
}

const nl: typeof en = {
  link: 'Waarom deze indeling?',
  title: (name, round) => `${name}, uitleg bij ronde ${round}`,
  otherSide: (name) => `Hetzelfde bord, gezien vanuit ${name}`,
  boardHint: 'Tik op een bordnummer om te lezen waarom.',
  tapHint: 'Tik op een artikel om de regel te lezen.',
  notPublic: 'Bij deze ronde is er geen openbare uitleg',
  notPublicHint:
    'Die verschijnt als Roundcall de ronde indeelde en alles waarop ze rust gepubliceerd is. De arbiter weet meer.',
  notPaired: 'Niet ingedeeld in deze ronde',
}

const az: typeof en = {
  link: 'Niyə bu püşk?',
  title: (name, round) => `${name}, tur ${round}: izah`,
  otherSide: (name) => `Eyni lövhənin ${name} üçün izahı`,
  boardHint: 'Səbəbini oxumaq üçün lövhənin nömrəsinə toxunun.',
  tapHint: 'Qaydanı oxumaq üçün maddəyə toxunun.',
  notPublic: 'Bu turun açıq izahı yoxdur',
  notPublicHint:
    'İzah turu Roundcall püşkləyəndə və əsaslandığı hər şey dərc ediləndə görünür. Ətraflı hakimdən öyrənin.',
  notPaired: 'Bu turun püşkündə iştirak etməyib',
}

export const whyText = { en, nl, az }
