import { Redirect, Route, Switch } from "wouter";
import { useViewer } from "../account/viewer";
import { NoSuchPage } from "../app/NoSuchPage";
import { adminSections } from "./adminSections";
import classes from "./Desk.module.css";
import { DeskMenu } from "./DeskMenu";
import { staffSections } from "./staffSections";
import { deskText } from "./text";

/** The frame around every page for staff and admins. */
export function Desk() {
  const groups = [{ name: deskText.staff, sections: staffSections }];
  if (useViewer().role === "ADMIN") groups.push({ name: deskText.admin, sections: adminSections });
  const pages = groups.flatMap(({ sections }) => sections).flatMap(({ pages }) => Object.entries(pages));

  return (
    <div className={classes.desk}>
      <DeskMenu groups={groups} />
      <Switch>
        <Route path="/staff">
          <Redirect to="/staff/board" replace />
        </Route>
        {pages.map(([path, page]) => (
          <Route key={path} path={path} component={page} />
        ))}
        <Route component={NoSuchPage} />
      </Switch>
    </div>
  );
}
