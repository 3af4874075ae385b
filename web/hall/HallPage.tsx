import { useParams } from '@solidjs/router'
import { createMemo, createSignal, type JSX, Show } from 'solid-js'
import { accountText } from '#locales/account'
import { appText } from '#locales/app'
import { hallText } from '#locales/hall'
import { unsentText } from '#locales/unsent'
import { SessionWatch } from '../account/sign-in/SessionWatch'
import { SignedIn } from '../account/sign-in/SignedIn'
import { setUser, user } from '../account/sign-in/session'
import { type ApiError, describeFailure, isUnanswered, request } from '../api'
import { TournamentProvider } from '../api/provider'
import { Button, LinkButton, Loading, useLanguage, useText } from '../ui'
import { HallView } from './HallView'
import './hall.css'

/** Takes the place of the lists, which nothing keeps up to date any more. */
function Stopped(props: { cause: string; children: JSX.Element }): JSX.Element {
  const t = useText(hallText)
  return (
    <main class="hall-stopped">
      <h1>{t().stopped}</h1>
      <p role="alert">{props.cause}</p>
      {props.children}
    </main>
  )
}

/** The server tells only an owner that a tournament is in the bin. To anyone else, deletion and a lost role look alike. */
async function isInOwnBin(id: string): Promise<boolean> {
  const own = await request('GET', '/tournaments')
  return own.ok && own.value.tournaments.some((each) => each.id === id && each.status === 'binned')
}

function Followed(): JSX.Element {
  const params = useParams<{ id: string }>()
  const [t, app, language] = [useText(hallText), useText(appText), useLanguage()]
  const unsent = useText(unsentText)
  const [isInBin, setInBin] = createSignal(false)

  function findOutWhy({ code }: ApiError): void {
    if (code === 'not-found') void isInOwnBin(params.id).then(setInBin)
    if (code === 'signed-out') setUser(null)
  }

  function failed(error: ApiError): JSX.Element {
    const isGone = error.code === 'not-found'
    const whyGone = (): string => (isInBin() ? t().inBin : t().outOfReach)
    const whyElse = (): string => (isUnanswered(error) ? unsent().notOnDevice : describeFailure(error, language()))
    return (
      <Stopped cause={isGone ? whyGone() : whyElse()}>
        <LinkButton href="/">{app().tournaments}</LinkButton>
      </Stopped>
    )
  }

  return (
    <TournamentProvider id={params.id} account={user()} loading={<Loading />} failed={failed} onFailure={findOutWhy}>
      <SessionWatch />
      <HallView />
    </TournamentProvider>
  )
}

export default function HallPage(): JSX.Element {
  const [t, account] = [useText(hallText), useText(accountText)]
  const wasSignedIn = createMemo((earlier: boolean) => earlier || !!user(), false)
  return (
    <Show
      when={wasSignedIn() && !user()}
      fallback={
        <SignedIn>
          <Followed />
        </SignedIn>
      }
    >
      <Stopped cause={t().signedOut}>
        <Button variant="primary" onClick={() => location.reload()}>
          {account().signIn}
        </Button>
      </Stopped>
    </Show>
  )
}
