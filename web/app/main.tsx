import './without-eval'
import '../ui/styles/index.css'
import '../ui/styles/kit.css'
import './app.css'
import { Router } from '@solidjs/router'
import { render } from 'solid-js/web'
import { firstSignIn } from '../account/sign-in/session'
import { FeaturesContext } from '../frame/features'
import { holdBuild, keepInstalled } from '../install/install'
import { features } from './features'
import { firstTexts } from './first-texts'
import { Root } from './Root'
import { routes } from './routes'

holdBuild()
// Only now, so that a visitor does not download the whole app.
void firstSignIn.then(keepInstalled)

firstTexts().then(() =>
  render(
    () => (
      <FeaturesContext.Provider value={features}>
        <Router root={Root}>{routes}</Router>
      </FeaturesContext.Provider>
    ),
    document.body,
  ),
)
