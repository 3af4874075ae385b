import { useParams } from '@solidjs/router'
import { type JSX, type ParentProps, Show } from 'solid-js'
import { unsentText } from '#locales/unsent'
import { user } from '../account/sign-in/session'
import { describeFailure, isUnanswered } from '../api'
import { TournamentProvider } from '../api/provider'
import { NotFound } from '../frame/NotFound'
import { AppFrame } from '../frame/TopBar'
import { Loading, Notice, useLanguage, useText } from '../ui'
import { UnsentNotices } from '../unsent/UnsentNotices'
import { Waiting } from '../unsent/Waiting'
import { IdGuard } from './IdGuard'
import { OwnFestival } from './OwnFestival'

export default function OpenTournament(props: ParentProps): JSX.Element {
  const params = useParams<{ id: string }>()
  const [t, language] = [useText(unsentText), useLanguage()]
  return (
    <OwnFestival tournament={params.id}>
      <TournamentProvider
        id={params.id}
        account={user()}
        loading={<Loading />}
        failed={(error, outbox) => (
          <AppFrame>
            <Waiting outbox={outbox} />
            <UnsentNotices outbox={outbox} />
            <Show when={isUnanswered(error)} fallback={<NotFound reason={describeFailure(error, language())} />}>
              <Notice tone="warning">{t().notOnDevice}</Notice>
            </Show>
          </AppFrame>
        )}
      >
        <IdGuard />
        {props.children}
      </TournamentProvider>
    </OwnFestival>
  )
}
