import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Link, NavLink, Route, Routes, useNavigate } from 'react-router';
import { useSay } from '../../shared/language.js';
import { Page } from '../../shared/page.js';
import { NotFound } from '../../shared/states.js';
import { ListImport } from '../lists/list-import.js';
import { Panel } from '../policy/parts.js';
import layout from '../policy/policy.module.css';
import { CostCentres } from './cost-centres.js';
import { Departments } from './departments.js';
import { PeopleList } from './people-list.js';
import styles from './people.module.css';
import { PersonForm } from './person-form.js';
import { PersonView } from './person-view.js';
import { rereadPeople } from './queries.js';
import { words } from './words.js';

export default function PeoplePage(): ReactNode {
  const say = useSay();
  const navigate = useNavigate();
  const add = <Button onClick={() => void navigate('/people/new')}>{say(words.add)}</Button>;
  const everyone = <Link to="/people">{say(words.everyone)}</Link>;
  return (
    <Page title={say(words.title)} actions={add}>
      <nav className={layout.tabs} aria-label={say(words.title)}>
        <NavLink end to="/people">
          {say(words.everyone)}
        </NavLink>
        <NavLink to="/people/import">{say(words.import)}</NavLink>
        <NavLink to="/people/departments">{say(words.departments)}</NavLink>
        <NavLink to="/people/cost-centres">{say(words.costCentres)}</NavLink>
      </nav>
      <div className={styles.stack}>
        <Routes>
          <Route index element={<PeopleList />} />
          <Route
            path="new"
            element={
              <Panel title={say(words.add)}>
                <PersonForm person={null} />
              </Panel>
            }
          />
          <Route
            path="import"
            element={
              <ListImport
                path="/people/import"
                intro={words.importIntro}
                onDone={rereadPeople}
                next={everyone}
              />
            }
          />
          <Route path="departments" element={<Departments />} />
          <Route path="cost-centres" element={<CostCentres />} />
          <Route path=":id" element={<PersonView />} />
          <Route path="*" element={<NotFound />} />
        </Routes>
      </div>
    </Page>
  );
}
