import { useParams } from '@solidjs/router'
import { createSignal, type JSX } from 'solid-js'
import { appText } from '#locales/app'
import { hallText } from '#locales/hall'
import { unsentText } from '#locales/unsent'
import { SessionWatch } from '../account/sign-in/SessionWatch'
import { setUser, user } from '../account/sign-in/session'
import { type ApiError, describeFailure, isUnanswered, request, useTournament } from '../api'
import { TournamentProvider } from '../api/provider'
import { usePublicAddress } from '../sharing/links/address'
import { LinkButton, Loading, useLanguage, useText } from '../ui'
import { HallView } from './HallView'
import { Stopped, WhileSignedIn } from './Stopped'

/** The server tells only an owner that a tournament is in the bin. To anyone else, deletion and a lost role look alike. */
async function isInOwnBin(id: string): Promise<boolean> {
  const own = await request('GET', '/tournaments')
  return own.ok && own.value.tournaments.some((each) => each.id === id && each.status === 'binned')
}

function Alone(): JSX.Element {
  const live = useTournament()
  const address = usePublicAddress()
  return <HallView name={live.tournament().settings.name} address={address()} sections={[live]} />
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
      <Alone />
    </TournamentProvider>
  )
}

export default function HallPage(): JSX.Element {
  return (
    <WhileSignedIn>
      <Followed />
    </WhileSignedIn>
  )
}
