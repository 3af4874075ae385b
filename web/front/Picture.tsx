import './picture.css'
import { For, type JSX } from 'solid-js'
import { frontText } from '#locales/front'
import { publicText } from '#locales/public'
import { useText } from '../ui'

const ROUND = 4
const BOARDS = [
  ['Capablanca', '½-½', 'Lasker'],
  ['Tal', '1-0', 'Botvinnik'],
  ['Menchik', '', 'Euwe'],
  ['Steinitz', '', 'Rudenko'],
  ['Bykova', '', 'Petrosian'],
]
const FOLLOWED_BOARD = 3

function Desk(): JSX.Element {
  const [t, words] = [useText(frontText), useText(publicText)]
  return (
    <div class="pictured-desk">
      <div class="pictured-bar">
        <b>{t().example}</b>
        {words().round({ round: ROUND })}
      </div>
      <For each={BOARDS}>
        {([white, result, black], index) => (
          <div class="pictured-board" data-cursor={index() + 1 === FOLLOWED_BOARD ? '' : undefined}>
            <span class="muted">{index() + 1}</span>
            <span>
              <i class="side" data-colour="white" /> {white}
            </span>
            <b>{result}</b>
            <span>
              <i class="side" data-colour="black" /> {black}
            </span>
          </div>
        )}
      </For>
    </div>
  )
}

function Phone(): JSX.Element {
  const [t, words] = [useText(frontText), useText(publicText)]
  return (
    <div class="pictured-phone">
      <div class="pictured-bar">
        <b>{t().example}</b>
      </div>
      <b>Menchik, Vera</b>
      <span class="muted">
        {words().round({ round: ROUND })} · {words().board}
      </span>
      <strong>{FOLLOWED_BOARD}</strong>
      <span>
        <i class="side" data-colour="white" /> {words().colours.white}
      </span>
      <span>
        <span class="muted">{words().opponent}</span>
        <br />
        Euwe, Max
      </span>
      <u>{t().why}</u>
    </div>
  )
}

/** A look at the product. It is drawn with styles, so it follows the language and the theme, and weighs next to nothing. */
export default function Picture(): JSX.Element {
  const t = useText(frontText)
  return (
    <figure class="front-picture">
      <div role="img" aria-label={t().picture}>
        <Desk />
        <Phone />
      </div>
      <figcaption class="muted small">{t().caption}</figcaption>
    </figure>
  )
}
