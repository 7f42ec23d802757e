import { Link } from "wouter";
import { ConnectionNotice } from "../live/ConnectionNotice";
import { Brand } from "../ui/Brand";
import classes from "./Header.module.css";
import { Tabs } from "./Tabs";

export function Header() {
  return (
    <header className={classes.header}>
      <Link href="/" className={classes.home}>
        <Brand />
      </Link>
      <Tabs />
      <div className={classes.notice} role="status">
        <ConnectionNotice />
      </div>
    </header>
  );
}
