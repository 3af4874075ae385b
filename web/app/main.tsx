import './without-eval'
import '../ui/styles/index.css'
import '../ui/styles/kit.css'
import './app.css'
import { Router } from '@solidjs/router'
import { render } from 'solid-js/web'
import { FeaturesContext } from '../frame/features'
import { textsFetched } from '../ui/language'
import { features } from './features'
import { Root } from './Root'
import { routes } from './routes'

const RETRY_MS = 2_000

/** Without its first texts the app cannot even say what is wrong, so it asks until they come. */
function start(): void {
  textsFetched().then(
    () =>
      render(
        () => (
          <FeaturesContext.Provider value={features}>
            <Router root={Root}>{routes}</Router>
          </FeaturesContext.Provider>
        ),
        document.body,
      ),
    () => setTimeout(start, RETRY_MS),
  )
}

start()
