import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{n as t,r as se,t as n}from"./mount-DggIxrjM.js";import{C as i,D as a,E as o,O as s,S as c,T as l,_ as u,a as d,b as f,c as p,d as m,f as _,g,h,i as S,l as y,m as b,n as ee,o as te,p as ne,r as re,s as ie,t as x,u as ae,v,w as oe,x as r,y as ce}from"./mantine-B2H1tB5h.js";import{a as le,c as ue,d as de,f as C,g as et,h as tt,i as nt,l as rt,m as it,n as at,o as w,p as ot,r as st,s as T,t as ct,u as lt}from"./vendor-D_KcL6P1.js";import{i as ut,n as dt}from"./react-s72oHKh6.js";import{createClient as en,t as tn}from"./graphql-ws-JtxxoAM0.js";var nn=new Set,E={announce(){for(let e of nn)e()},listen(e){return nn.add(e),()=>void nn.delete(e)}},rn=tt({onError(e){e.graphQLErrors.some(({extensions:e})=>e.code===`UNAUTHENTICATED`)&&E.announce()}}),D=new ot({url:t,preferGetMethod:!1,fetchOptions:{headers:{accept:`application/json`}},exchanges:[rn,it]}),O=le(),k={locale:`en-GB`,product:`Carrel`,pageTitle:e=>`${e} · Carrel`,loading:`Loading`,tryAgain:`Try again`,close:`Close`,shell:{switchColours:`Switch between light and dark`,signOut:`Sign out`,reconnecting:`Connection lost. Reconnecting…`,notFound:`There is no such page`,notFoundHint:`The link may be out of date.`},account:{username:`Username`,password:`Password`,newPassword:`New password`,passwordRule:`At least 8 characters.`,showPassword:`Show or hide the password`,signIn:{title:`Sign in`,intro:`Find a free seat in the library, and have it waiting when you arrive.`,submit:`Sign in`,help:`No password, or forgotten it? Ask the library desk for a link.`},setup:{title:`Welcome to Carrel`,intro:`Create the first administrator's account. This link works once.`,submit:`Create account`},setPassword:{title:`Choose a password`,intro:`It signs you in here, and signs you out everywhere else.`,submit:`Save and sign in`}},time:{today:`Today`,tomorrow:`Tomorrow`,now:`Now`,dayAndTime:(e,t)=>`${e}, ${t}`,nextDay:e=>`${e} +1 day`},rooms:{title:`Find a seat`,intro:`Choose a room to see its live map.`,all:`All rooms`,floor:e=>/^-?\d+$/.test(e)?`Floor ${e}`:e,freeOf:e=>`of ${e} free`,seats:e=>e===1?`seat`:`seats`,alwaysOpen:`Open round the clock`,openUntil:e=>`Open until ${e}`,opensAt:e=>`Closed · opens at ${e}`,opensTomorrow:e=>`Closed · opens tomorrow at ${e}`,closed:`Closed`,none:`No rooms yet`,noneHint:`The library has not added its seats. Please look again later.`,noneHintForAdmin:`Import a CSV file with the columns building, room and seat, then reload this page.`,importCommand:`carrel import seats seats.csv --time-zone Europe/Berlin`},room:{notFound:`There is no such room`,notFoundHint:`It may have been removed.`,noSeats:`This room has no seats`,noSeatsHint:`They will appear here as soon as they are added.`,localTime:e=>`${e} local time`,pickSeat:`Pick a seat on the map to reserve it.`},period:{day:`Day`,from:`From`,until:`Until`,none:`There is no time left to reserve on this day.`,showNextDay:`Show the next day`,inDraw:(e,t)=>`${e}: seats go by a draw at ${t}. Any that are left can be reserved here afterwards.`},map:{name:`Floor map. Arrow keys move between seats.`,legend:`What the seats' marks mean`,zoomIn:`Zoom in`,zoomOut:`Zoom out`,fit:`Show the whole room`,seat:(e,t)=>`Seat ${e}, ${t}`,looks:{free:`Free`,partlyFree:`Partly free`,walkIn:`Walk-in`,reserved:`Reserved`,occupied:`In use`,away:`On a break`,unavailable:`Unavailable`,outOfService:`Out of service`,mine:`Yours`}},seat:{name:e=>`Seat ${e}`,busyAt:e=>`Taken ${e.join(`, `)}`,neverBusy:`No reservations on this day`,reserve:e=>`Reserve ${e}`,reserveFromNow:e=>`Reserve now until ${e}`,taken:`This seat is taken for the time you chose. Try another seat or time.`,yours:`You hold this seat for the time you chose.`,walkIn:`This seat cannot be reserved: it is for whoever sits down first.`,sitDown:`Sit down`,outOfService:`This seat is out of service. Try another seat or time.`,unavailable:`This seat cannot be reserved for the time you chose.`},reservations:{title:`Your seats`,stages:{offered:`Offered to you`,assigned:`Assigned`,reported:`Reported as empty`,upcoming:`Upcoming`,due:`Reserved`,seated:`Checked in`,away:`On a break`},assignedFrom:e=>`Start: ${e}`,assignedUntil:e=>`End: ${e}`,acceptBy:e=>`Accept by ${e}`,answerBy:e=>`Answer by ${e}`,checkInOpens:e=>`Check-in opens at ${e}`,checkInBy:e=>`Check in by ${e}`,returnBy:e=>`Return by ${e}`,timeLeft:e=>`${e} left`,yoursUntil:e=>`Yours until ${e}`,actions:{accept:`Accept`,decline:`Decline`,answerReport:`I'm here`,checkIn:`Check in`,stepAway:`Step away`,return:`I'm back`,checkOut:`Check out`,cancel:`Cancel`},confirm:{question:`Give up this seat? Someone else can take it at once.`,lateQuestion:`Give up this seat? Its time has begun, so this counts as a late cancellation.`,yes:`Give it up`,no:`Keep it`}},presence:{codes:{DOOR_CODE:{label:`Door code`,hint:`The six digits on the room's screen.`},SEAT_CODE:{label:`Desk code`,hint:`The code on the label of this seat's desk.`}},wrong:`That is not the right code. Try again.`,back:`Back`},failure:{refused:`That did not work`,unreachable:{title:`Carrel cannot be reached`,detail:`Check your connection, then try again.`},feedStopped:{title:`Live updates have stopped`,detail:`The map would be out of date.`}},refusals:{NOT_FOUND:`Not found`,INVALID_INPUT:`Please check what you entered`,INVALID_STATE:`That is no longer possible`,IDEMPOTENCY_MISMATCH:`That request was already sent`,SEAT_TAKEN:`Someone else has this seat`,SEAT_UNAVAILABLE:`This seat cannot be reserved`,ALREADY_SEATED:`You already have a seat then`,CLOSED:`The room is closed then`,NOT_ELIGIBLE:`This seat is kept for others`,BLOCKED:`You cannot reserve at present`,QUOTA_REACHED:`You have reached your limit`,IN_THE_PAST:`That time has passed`,NOT_RELEASED:`That day is not open yet`,TOO_SHORT:`That is too short`,TOO_LONG:`That is too long`,OFF_STEP:`Choose one of the times offered`,TOO_EARLY:`It is too early`,PRESENCE_REQUIRED:`You need to be in the room`,NO_BREAKS_LEFT:`You have no breaks left`,ALREADY_EXISTS:`That name is in use`,WRONG_PASSWORD:`Could not sign you in`,LINK_EXPIRED:`This link no longer works`}},A=O(`
  fragment RefusalFields on UserError {
    code
    message
  }
`);function an({code:e,message:t}){return{title:k.refusals[e],detail:t,code:e}}function j({graphQLErrors:[e]}){return e?{title:k.failure.refused,detail:e.message}:k.failure.unreachable}var M=e(ut(),1);function N(){let[e,t]=M.useState(!1),[n,r]=M.useState();return{run:async function(e){t(!0),r(e=>e?.code===`PRESENCE_REQUIRED`?e:void 0);let{data:n,error:i}=await e,a=n?.result.userErrors[0];return t(!1),r(i?j(i):a&&an(a)),!i&&!a},pending:e,problem:n,dismiss:()=>r(void 0)}}var P=dt();function on(){return P.jsxs(g,{gap:10,wrap:`nowrap`,children:[P.jsx(`img`,{src:`data:image/svg+xml,%3csvg%20xmlns='http://www.w3.org/2000/svg'%20viewBox='0%200%2032%2032'%3e%3ctitle%3eCarrel%3c/title%3e%3crect%20width='32'%20height='32'%20rx='8'%20fill='%233d4fc4'%20/%3e%3cpath%20d='M23%209H11a2%202%200%200%200-2%202v10a2%202%200%200%200%202%202h12'%20fill='none'%20stroke='%23fff'%20stroke-width='3'%20stroke-linecap='round'%20/%3e%3ccircle%20cx='19'%20cy='16'%20r='3'%20fill='%237ee2b8'%20/%3e%3c/svg%3e`,alt:``,width:28,height:28}),P.jsx(b,{component:`span`,fw:700,fz:19,lts:`-0.02em`,c:`var(--ink)`,children:k.product})]})}var sn={outline:{xmlns:`http://www.w3.org/2000/svg`,width:24,height:24,viewBox:`0 0 24 24`,fill:`none`,stroke:`currentColor`,strokeWidth:2,strokeLinecap:`round`,strokeLinejoin:`round`},filled:{xmlns:`http://www.w3.org/2000/svg`,width:24,height:24,viewBox:`0 0 24 24`,fill:`currentColor`,stroke:`none`}},F=(e,t,n,r)=>{let i=M.forwardRef(({color:n=`currentColor`,size:i=24,stroke:a=2,title:o,className:s,children:c,...l},u)=>M.createElement(`svg`,{ref:u,...sn[e],width:i,height:i,className:[`tabler-icon`,`tabler-icon-${t}`,s].filter(Boolean).join(` `),...e===`filled`?{fill:n}:{strokeWidth:a,stroke:n},...l},[o&&M.createElement(`title`,{key:`svg-title`},o),...r.map(([e,t])=>M.createElement(e,t)),...Array.isArray(c)?c:[c]]));return i.displayName=`${n}`,i},cn=F(`outline`,`alert-circle`,`AlertCircle`,[[`path`,{d:`M3 12a9 9 0 1 0 18 0a9 9 0 0 0 -18 0`,key:`svg-0`}],[`path`,{d:`M12 8v4`,key:`svg-1`}],[`path`,{d:`M12 16h.01`,key:`svg-2`}]]),ln=F(`outline`,`armchair`,`Armchair`,[[`path`,{d:`M5 11a2 2 0 0 1 2 2v2h10v-2a2 2 0 1 1 4 0v4a2 2 0 0 1 -2 2h-14a2 2 0 0 1 -2 -2v-4a2 2 0 0 1 2 -2`,key:`svg-0`}],[`path`,{d:`M5 11v-5a3 3 0 0 1 3 -3h8a3 3 0 0 1 3 3v5`,key:`svg-1`}],[`path`,{d:`M6 19v2`,key:`svg-2`}],[`path`,{d:`M18 19v2`,key:`svg-3`}]]),un=F(`outline`,`arrow-left`,`ArrowLeft`,[[`path`,{d:`M5 12l14 0`,key:`svg-0`}],[`path`,{d:`M5 12l6 6`,key:`svg-1`}],[`path`,{d:`M5 12l6 -6`,key:`svg-2`}]]),dn=F(`outline`,`ban`,`Ban`,[[`path`,{d:`M3 12a9 9 0 1 0 18 0a9 9 0 1 0 -18 0`,key:`svg-0`}],[`path`,{d:`M5.7 5.7l12.6 12.6`,key:`svg-1`}]]),er=F(`outline`,`chevron-right`,`ChevronRight`,[[`path`,{d:`M9 6l6 6l-6 6`,key:`svg-0`}]]),tr=F(`outline`,`clock`,`Clock`,[[`path`,{d:`M3 12a9 9 0 1 0 18 0a9 9 0 0 0 -18 0`,key:`svg-0`}],[`path`,{d:`M12 7v5l3 3`,key:`svg-1`}]]),nr=F(`outline`,`cloud-off`,`CloudOff`,[[`path`,{d:`M9.58 5.548c.24 -.11 .492 -.207 .752 -.286c1.88 -.572 3.956 -.193 5.444 1c1.488 1.19 2.162 3.007 1.77 4.769h.99c1.913 0 3.464 1.56 3.464 3.486c0 .957 -.383 1.824 -1.003 2.454m-2.997 1.033h-11.343c-2.572 -.004 -4.657 -2.011 -4.657 -4.487c0 -2.475 2.085 -4.482 4.657 -4.482c.13 -.582 .37 -1.128 .7 -1.62`,key:`svg-0`}],[`path`,{d:`M3 3l18 18`,key:`svg-1`}]]),rr=F(`outline`,`coffee`,`Coffee`,[[`path`,{d:`M3 14c.83 .642 2.077 1.017 3.5 1c1.423 .017 2.67 -.358 3.5 -1c.83 -.642 2.077 -1.017 3.5 -1c1.423 -.017 2.67 .358 3.5 1`,key:`svg-0`}],[`path`,{d:`M8 3a2.4 2.4 0 0 0 -1 2a2.4 2.4 0 0 0 1 2`,key:`svg-1`}],[`path`,{d:`M12 3a2.4 2.4 0 0 0 -1 2a2.4 2.4 0 0 0 1 2`,key:`svg-2`}],[`path`,{d:`M3 10h14v5a6 6 0 0 1 -6 6h-2a6 6 0 0 1 -6 -6v-5`,key:`svg-3`}],[`path`,{d:`M16.746 16.726a3 3 0 1 0 .252 -5.555`,key:`svg-4`}]]),ir=F(`outline`,`map-off`,`MapOff`,[[`path`,{d:`M8.32 4.34l.68 -.34l6 3l6 -3v13m-2.67 1.335l-3.33 1.665l-6 -3l-6 3v-13l2.665 -1.333`,key:`svg-0`}],[`path`,{d:`M9 4v1m0 4v8`,key:`svg-1`}],[`path`,{d:`M15 7v4m0 4v5`,key:`svg-2`}],[`path`,{d:`M3 3l18 18`,key:`svg-3`}]]),ar=F(`outline`,`maximize`,`Maximize`,[[`path`,{d:`M4 8v-2a2 2 0 0 1 2 -2h2`,key:`svg-0`}],[`path`,{d:`M4 16v2a2 2 0 0 0 2 2h2`,key:`svg-1`}],[`path`,{d:`M16 4h2a2 2 0 0 1 2 2v2`,key:`svg-2`}],[`path`,{d:`M16 20h2a2 2 0 0 0 2 -2v-2`,key:`svg-3`}]]),or=F(`outline`,`minus`,`Minus`,[[`path`,{d:`M5 12l14 0`,key:`svg-0`}]]),sr=F(`outline`,`moon`,`Moon`,[[`path`,{d:`M12 3c.132 0 .263 0 .393 0a7.5 7.5 0 0 0 7.92 12.446a9 9 0 1 1 -8.313 -12.454l0 .008`,key:`svg-0`}]]),cr=F(`outline`,`plus`,`Plus`,[[`path`,{d:`M12 5l0 14`,key:`svg-0`}],[`path`,{d:`M5 12l14 0`,key:`svg-1`}]]),lr=F(`outline`,`sun`,`Sun`,[[`path`,{d:`M8 12a4 4 0 1 0 8 0a4 4 0 1 0 -8 0`,key:`svg-0`}],[`path`,{d:`M3 12h1m8 -9v1m8 8h1m-9 8v1m-6.4 -15.4l.7 .7m12.1 -.7l-.7 .7m0 11.4l.7 .7m-12.1 -.7l-.7 .7`,key:`svg-1`}]]),ur=F(`outline`,`walk`,`Walk`,[[`path`,{d:`M11 5a2 2 0 1 0 4 0a2 2 0 1 0 -4 0`,key:`svg-0`}],[`path`,{d:`M7 21l3 -4`,key:`svg-1`}],[`path`,{d:`M16 21l-2 -4l-3 -3l1 -6`,key:`svg-2`}],[`path`,{d:`M6 12l2 -3l4 -1l3 3l3 1`,key:`svg-3`}]]),dr=F(`outline`,`wifi-off`,`WifiOff`,[[`path`,{d:`M12 18l.01 0`,key:`svg-0`}],[`path`,{d:`M9.172 15.172a4 4 0 0 1 5.656 0`,key:`svg-1`}],[`path`,{d:`M6.343 12.343a7.963 7.963 0 0 1 3.864 -2.14m4.163 .155a7.965 7.965 0 0 1 3.287 2`,key:`svg-2`}],[`path`,{d:`M3.515 9.515a12 12 0 0 1 3.544 -2.455m3.101 -.92a12 12 0 0 1 10.325 3.374`,key:`svg-3`}],[`path`,{d:`M3 3l18 18`,key:`svg-4`}]]),ei=F(`outline`,`x`,`X`,[[`path`,{d:`M18 6l-12 12`,key:`svg-0`}],[`path`,{d:`M6 6l12 12`,key:`svg-1`}]]),ti=F(`filled`,`star-filled`,`StarFilled`,[[`path`,{d:`M8.243 7.34l-6.38 .925l-.113 .023a1 1 0 0 0 -.44 1.684l4.622 4.499l-1.09 6.355l-.013 .11a1 1 0 0 0 1.464 .944l5.706 -3l5.693 3l.1 .046a1 1 0 0 0 1.352 -1.1l-1.091 -6.355l4.624 -4.5l.078 -.085a1 1 0 0 0 -.633 -1.62l-6.38 -.926l-2.852 -5.78a1 1 0 0 0 -1.794 0l-2.853 5.78z`,key:`svg-0`}]]),ni=F(`filled`,`user-filled`,`UserFilled`,[[`path`,{d:`M12 2a5 5 0 1 1 -5 5l.005 -.217a5 5 0 0 1 4.995 -4.783z`,key:`svg-0`}],[`path`,{d:`M14 14a5 5 0 0 1 5 5v1a2 2 0 0 1 -2 2h-10a2 2 0 0 1 -2 -2v-1a5 5 0 0 1 5 -5h4z`,key:`svg-1`}]]);function I({problem:e}){return e?P.jsx(h,{color:`red`,icon:P.jsx(cn,{}),title:e.title,p:`sm`,children:e.detail}):null}function ri({words:e,send:t,onSignedIn:n,children:r}){let{run:i,pending:a,problem:o}=N();return s(k.pageTitle(e.title)),P.jsx(ae,{component:`main`,mih:`90dvh`,p:`md`,children:P.jsxs(S,{w:`100%`,maw:400,gap:`lg`,children:[P.jsx(ae,{children:P.jsx(on,{})}),P.jsx(f,{component:`form`,onSubmit:async function(e){e.preventDefault();let r=new FormData(e.currentTarget),a=e=>String(r.get(e)??``);await i(t({username:a(`username`),password:a(`password`)}))&&n()},p:`xl`,shadow:`xs`,children:P.jsxs(S,{children:[P.jsxs(`div`,{children:[P.jsx(x,{size:`h2`,children:e.title}),P.jsx(b,{c:`dimmed`,size:`sm`,mt:4,children:e.intro})]}),r,P.jsx(I,{problem:o}),P.jsx(m,{type:`submit`,size:`md`,mt:`xs`,loading:a,children:e.submit})]})}),e.help&&P.jsx(b,{c:`dimmed`,size:`xs`,ta:`center`,children:e.help})]})})}var ii={size:`md`,required:!0,withAsterisk:!1};function ai(){return P.jsx(re,{...ii,name:`username`,label:k.account.username,autoComplete:`username`,autoCapitalize:`none`,spellCheck:!1})}function oi(e){return P.jsx(te,{...ii,name:`password`,label:k.account.password,autoComplete:`current-password`,visibilityToggleButtonProps:{"aria-label":k.account.showPassword},...e})}function si(){return P.jsx(oi,{label:k.account.newPassword,description:k.account.passwordRule,autoComplete:`new-password`})}var ci=O(`
    mutation PasswordSet($input: PasswordSetInput!) {
      result: passwordSet(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[A]);function li({onSignedIn:e}){return P.jsx(ri,{words:k.account.setPassword,send:({password:e})=>D.mutation(ci,{input:{password:e,code:location.hash.slice(1)}}),onSignedIn:e,children:P.jsx(si,{})})}var ui=O(`
    mutation AdminCreate($input: AdminCreateInput!) {
      result: adminCreate(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[A]);function di({onSignedIn:e}){return P.jsxs(ri,{words:k.account.setup,send:e=>D.mutation(ui,{input:{...e,code:location.hash.slice(1)}}),onSignedIn:e,children:[P.jsx(ai,{}),P.jsx(si,{})]})}var ea=r({fontFamily:`"Inter Variable", system-ui, sans-serif`,headings:{fontWeight:`650`},defaultRadius:`md`,respectReducedMotion:!0,primaryColor:`brand`,primaryShade:{light:7,dark:6},colors:{brand:[`#eef0ff`,`#dde1fc`,`#bcc4f8`,`#a3aef6`,`#8f9df5`,`#6f7fe8`,`#5062d9`,`#3d4fc4`,`#3241a5`,`#283485`]},components:{Paper:{defaultProps:{withBorder:!0,radius:`lg`}}}}),ta={"--mantine-color-body":`var(--surface)`,"--mantine-color-text":`var(--ink)`,"--mantine-color-dimmed":`var(--ink-soft)`,"--mantine-color-default":`var(--surface)`},na=()=>({variables:{},light:{...ta,"--mantine-color-gray-3":`var(--line)`},dark:{...ta,"--mantine-color-dark-4":`var(--line)`,"--mantine-color-dark-5":`var(--taken)`,"--mantine-color-dark-6":`var(--page)`}}),ra=O(`
    mutation SessionCreate($input: SessionCreateInput!) {
      result: sessionCreate(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[A]);function ia({onSignedIn:e}){return P.jsxs(ri,{words:k.account.signIn,send:e=>D.mutation(ra,{input:e}),onSignedIn:e,children:[P.jsx(ai,{}),P.jsx(oi,{})]})}var aa=O(`
  query Viewer {
    viewer {
      id
      username
      name
      role
    }
  }
`);function L({icon:e,title:t,hint:n,children:r}){return P.jsxs(S,{align:`center`,gap:`sm`,maw:460,mx:`auto`,px:`md`,py:64,ta:`center`,children:[P.jsx(ee,{variant:`light`,size:56,radius:`xl`,children:P.jsx(e,{size:28,stroke:1.6})}),P.jsx(x,{order:2,size:`h3`,children:t}),P.jsx(b,{c:`dimmed`,children:n}),r]})}function R({problem:e,onRetry:t}){return P.jsx(`div`,{role:`alert`,children:P.jsx(L,{icon:nr,title:e.title,hint:e.detail,children:P.jsx(m,{variant:`default`,onClick:()=>t(),children:k.tryAgain})})})}function z(){return P.jsx(ae,{py:80,role:`status`,"aria-label":k.loading,children:P.jsx(ce,{type:`dots`})})}var oa=36e5,sa=24*oa,ca={D:sa,H:oa,M:6e4,S:1e3};function B(e){let t=0;for(let[,n,r]of e.matchAll(/([\d.]+)([DHMS])/g))t+=Number(n)*ca[r];return t}function la(e){let t=Math.min(1e3*2**e,1e4)*(.5+Math.random()/2);return new Promise(e=>setTimeout(e,t))}var ua=M.createContext({lost:!1}),V=()=>M.use(ua);function da({children:e}){let[t,n]=M.useState({lost:!1});return M.useEffect(()=>{let e=!0,t=function(e){let t,n=en({url:se,lazy:!1,keepAlive:2e4,connectionAckWaitTimeout:1e4,retryAttempts:1/0,shouldRetry:()=>!0,retryWait:la,on:{connected:()=>e(!1),closed(n){clearTimeout(t);let{code:r}=n;r===tn.Forbidden&&E.announce(),e(!0)},ping(e){e||(t=setTimeout(n.terminate,1e4))},pong(e){e&&clearTimeout(t)}}});return n}(r=>e&&n({socket:t,lost:r}));return n({socket:t,lost:!1}),()=>{e=!1,Promise.resolve(t.dispose()).catch(()=>{})}},[]),P.jsx(ua,{value:t,children:e})}function eo(e){let{socket:t}=V(),n=M.useEffectEvent(e);M.useEffect(()=>t?.on(`connected`,()=>n()),[t])}function to(e){let{socket:t}=V(),{subscription:n,variables:r}=e,i=M.useEffectEvent(e.onData),a=M.useEffectEvent(()=>e.onGap?.());eo(()=>e.onGap?.()),M.useEffect(()=>{if(!t)return;let e=!0,o,s=()=>t.subscribe({query:et(n),variables:r},{next:({data:e})=>e&&i(e),error:c,complete:c});function c(){e&&(clearTimeout(o),o=setTimeout(()=>{l=s(),a()},1e4))}let l=s();return()=>{e=!1,clearTimeout(o),l()}},[t,n,r])}function no(e){o(`visibilitychange`,()=>{document.visibilityState===`visible`&&e()})}function ro({policy:e,datedPolicies:t},n){return t.find(({from:e,to:t})=>e<=n&&n<=t)?.policy??e}var io=O(`
  fragment IntervalFields on Interval {
    startsAt
    endsAt
  }
`);function H({startsAt:e,endsAt:t}){return{start:Date.parse(e),end:Date.parse(t)}}function U(e,t){return e.start<t.end&&t.start<e.end}function W(e){let t=[];for(let n of e){let e=t.at(-1);e&&n.start<=e.end?e.end=Math.max(e.end,n.end):t.push({...n})}return t}function ao(e,t){let n=new Map;return(r,i)=>{let a=n.get(i)??new Intl.DateTimeFormat(e,{...t,timeZone:i});return n.set(i,a),a.format(r)}}var oo={hour:`2-digit`,minute:`2-digit`,hourCycle:`h23`},so=ao(k.locale,{weekday:`short`,day:`numeric`,month:`short`}),G=ao(`sv`,{year:`numeric`,month:`2-digit`,day:`2-digit`}),K=ao(`en-GB`,oo),co=ao(`en-GB`,{...oo,timeZoneName:`shortOffset`});function q(e,t){return G(Date.parse(e)+t*sa,`UTC`)}function lo(e,t){return e===t?k.time.today:e===q(t,1)?k.time.tomorrow:so(Date.parse(e),`UTC`)}function uo({start:e,end:t},n){return`${K(e,n)}–${K(t,n)}`}function es(e,t,n){return k.time.dayAndTime(lo(G(e,t),G(n,t)),K(e,t))}var ts=O(`
  query LiveReservations {
    viewer {
      liveReservations {
        id
        status
        startsAt
        endsAt
        deadline
        checkedInAt
        createdAt
        assigned
        excused
        seat {
          id
          label
          room {
            id
            name
            building {
              timeZone
            }
            policy {
              ...CheckInRules
            }
            datedPolicies {
              from
              to
              policy {
                ...CheckInRules
              }
            }
          }
        }
      }
    }
  }

  fragment CheckInRules on Policy {
    checkInEarly
    presence
  }
`),ns=O(`
  subscription ReservationChanges {
    reservationChanged {
      id
    }
  }
`);function rs({startsAt:e,seat:{room:t}}){return ro(t,G(Date.parse(e),t.building.timeZone))}function is({startsAt:e,checkedInAt:t,endsAt:n}){return H({startsAt:t??e,endsAt:n})}var as=M.createContext({reservations:[],reload(){}}),J=()=>M.use(as);function os({children:e}){let[t,n]=M.useState([]),[r,i]=M.useState(),a=M.useRef(void 0),o=M.useCallback(()=>{a.current?.unsubscribe(),a.current=D.query(ts,{}).subscribe(({data:e,error:t})=>{e?.viewer&&n(e.viewer.liveReservations),i(t&&j(t))})},[]),{lost:s}=V();return M.useEffect(o,[o]),to({subscription:ns,onData:o,onGap:o}),no(o),P.jsx(as,{value:{reservations:t,problem:s?void 0:r,reload:o},children:e})}function ss({title:e,hint:t}){return P.jsx(L,{icon:ir,title:e,hint:t,children:P.jsx(m,{component:w,href:`/`,variant:`default`,children:k.rooms.all})})}var cs={FREE:`free`,RESERVED:`reserved`,OCCUPIED:`occupied`,AWAY:`away`,OUT_OF_SERVICE:`outOfService`,RETIRED:`unavailable`};function ls({busy:e},{period:t,minLength:n}){return W(t?.slots.filter(t=>!e.some(e=>U(e,t)))??[]).find(({start:e,end:t})=>t-e>=n)}var us={fixture:`_fixture_15s0m_1`};function ds({x:e,y:t,width:n,height:r}){return{left:e*44,top:t*44,width:n*44,height:r*44}}var ec=M.memo(function({fixtures:e}){return e.map(e=>P.jsx(`div`,{className:us.fixture,"data-kind":e.kind,style:ds(e),children:e.text},JSON.stringify(e)))}),Y={map:`_map_arw8d_1`,viewport:`_viewport_arw8d_7`,plan:`_plan_arw8d_18`,floor:`_floor_arw8d_23`,zoom:`_zoom_arw8d_30`},tc={walkIn:ur,reserved:tr,occupied:ni,away:rr,unavailable:ei,outOfService:dn,mine:ti};function nc({look:e,children:t}){let n=tc[e];return n?P.jsx(n,{"aria-hidden":!0}):t}var rc={seat:`_seat_a3w5e_1`,swatch:`_swatch_a3w5e_2`},ic=.86,ac=e=>`seat-${e.id}`;function oc(e){document.getElementById(ac(e))?.focus({preventScroll:!0})}var sc=M.memo(function({seat:e,look:t,selected:n,tabStop:r,onSelect:i,onFocus:a}){let o=k.map.seat(e.label,k.map.looks[t]),s=ds({x:e.x-ic/2,y:e.y-ic/2,width:ic,height:ic});return P.jsx(`button`,{type:`button`,id:ac(e),className:rc.seat,style:{...s,fontSize:Math.min(15,42/e.label.length)},"data-look":t,title:o,"aria-label":o,"aria-pressed":n,tabIndex:r?0:-1,onClick:()=>i(e.label),onFocus:({target:t})=>a(e,t.matches(`:focus-visible`)),children:P.jsx(nc,{look:t,children:e.label})})});function cc({x:e,y:t,width:n,height:r}){let i=M.useRef(null),a=M.useRef(null),[o,s]=M.useState();return M.useLayoutEffect(()=>{if(!i.current||!a.current)return;let o=function(e,t,n){let{left:r,top:i,width:a,height:o}=ds(n),s=nt(e),c=()=>Math.min(e.clientWidth*.96/a,e.clientHeight*.96/o,1.25),l=!0,u=st().clickDistance(4).translateExtent([[r-88,i-88],[r+a+88,i+o+88]]).on(`zoom`,({transform:{x:e,y:n,k:r},sourceEvent:i})=>{i&&(t.style.willChange=`transform`),t.style.transform=`translate(${e}px, ${n}px) scale(${r})`,l=r<=c()}).on(`end`,()=>{t.style.removeProperty(`will-change`),t.toggleAttribute(`data-far`,at(e).k<.38)});function d({x:t,y:n},r){let i=ct.translate(e.clientWidth/2,e.clientHeight/2);s.call(u.transform,i.scale(r).translate(-t*44,-n*44))}function f(){d({x:n.x+n.width/2,y:n.y+n.height/2},c())}function p(t){let n=at(e),[r,i]=n.apply([t.x*44,t.y*44]),a=Math.min(r,i,e.clientWidth-r,e.clientHeight-i);n.k<.38?d(t,.8):a<44*n.k/2&&d(t,n.k)}let m;function _(){u.scaleExtent([c(),2]),l&&f(),m&&p(m)}let g=new ResizeObserver(_);return g.observe(e),s.call(u).on(`dblclick.zoom`,null),_(),{showWholeRoom:f,reveal:p,follow(e){m=e,e&&p(e)},zoomBy:e=>void s.call(u.scaleBy,e),detach(){g.disconnect(),s.on(`.zoom`,null)}}}(i.current,a.current,{x:e,y:t,width:n,height:r});return s(o),o.detach},[e,t,n,r]),{viewport:i,plan:a,camera:o}}function lc({camera:e}){let t=[{name:k.map.zoomOut,Picture:or,act:()=>e.zoomBy(.625)},{name:k.map.zoomIn,Picture:cr,act:()=>e.zoomBy(1.6)},{name:k.map.fit,Picture:ar,act:e.showWholeRoom}];return P.jsx(v.Group,{className:Y.zoom,children:t.map(({name:e,Picture:t,act:n})=>P.jsx(v,{variant:`default`,size:38,"aria-label":e,title:e,onClick:n,children:P.jsx(t,{size:18})},e))})}var uc={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}};function dc({seats:e,fixtures:t,lookOf:n,selected:r,onSelect:i}){let a=function(e,t){let n=[...t,...e.map(({x:e,y:t})=>({x:e-.5,y:t-.5,width:1,height:1}))],r=Math.min(...n.map(e=>e.x))-.6,i=Math.min(...n.map(e=>e.y))-.6;return{x:r,y:i,width:Math.max(...n.map(e=>e.x+e.width))+.6-r,height:Math.max(...n.map(e=>e.y+e.height))+.6-i}}(e,t),{viewport:o,plan:s,camera:c}=cc(a),[l,u]=M.useState(),d=e.find(({id:e})=>e===l)??r??e[0],{x:f,y:p}=r??{};M.useEffect(()=>c?.follow(f===void 0||p===void 0?void 0:{x:f,y:p}),[c,f,p]);let m=M.useCallback((e,t)=>{u(e.id),t&&c?.reveal(e)},[c]);return P.jsxs(`div`,{className:Y.map,children:[P.jsx(`section`,{ref:o,className:Y.viewport,"aria-label":k.map.name,onKeyDown:function(t){let n=uc[t.key];if(!n||!d)return;t.preventDefault();let r=function(e,t,n){let r;for(let i of e){let[e,a]=[i.x-t.x,i.y-t.y],o=e*n.x+a*n.y,s=o+4*Math.abs(e*n.y-a*n.x);o>.25&&(!r||s<r.cost)&&(r={point:i,cost:s})}return r?.point}(e,d,n);r&&oc(r)},children:P.jsxs(`div`,{ref:s,className:Y.plan,children:[P.jsx(`div`,{className:Y.floor,style:ds(a)}),P.jsx(ec,{fixtures:t}),e.map(e=>P.jsx(sc,{seat:e,look:n(e),selected:e===r,tabStop:e===d,onSelect:i,onFocus:m},e.id))]})}),c&&P.jsx(lc,{camera:c})]})}var el={legend:`_legend_1klut_2`};function tl({look:e}){return P.jsxs(g,{component:`span`,gap:6,wrap:`nowrap`,children:[P.jsx(`span`,{className:rc.swatch,"data-look":e,children:P.jsx(nc,{look:e})}),k.map.looks[e]]})}var nl=Object.keys(k.map.looks);function rl({looks:e}){let t=nl.map(t=>({look:t,count:e.filter(e=>e===t).length}));return P.jsx(`ul`,{className:el.legend,"aria-label":k.map.legend,children:t.filter(({look:e,count:t})=>t>0||e===`free`).map(({look:e,count:t})=>P.jsxs(`li`,{children:[P.jsx(tl,{look:e}),` `,P.jsx(`b`,{children:t})]},e))})}function il({nextDay:e,onChange:t}){return P.jsxs(h,{icon:P.jsx(sr,{}),p:`sm`,children:[k.period.none,` `,e&&P.jsx(ne,{component:`button`,inherit:!0,fw:600,onClick:()=>t({day:e}),children:k.period.showNextDay})]})}var al={picker:`_picker_1ru96_1`};function ol(e,t,n){let r=(e,r)=>G(e,n)===t?r(e,n):k.time.nextDay(r(e,n)),i=e.map(e=>r(e,K));return e.map(e=>{let t=r(e,K),n=i.indexOf(t)!==i.lastIndexOf(t);return{value:String(e),label:n?r(e,co):t}})}function sl({days:e,day:t,zone:n,options:r,onChange:i}){let{starts:a=[],ends:o=[],period:s}=r??{},[c]=e,l=ol(a,t,n).map(e=>Number(e.value)<=Date.now()?{...e,label:k.time.now}:e);return P.jsxs(`div`,{className:al.picker,children:[P.jsx(ie,{label:k.period.day,data:e.map(e=>({value:e,label:lo(e,c)})),value:t,onChange:e=>i({day:e.target.value})}),P.jsx(ie,{label:k.period.from,data:l,value:s?.start??``,disabled:!s,onChange:e=>function(e){i({day:t,start:e,end:s&&e+s.end-s.start})}(Number(e.target.value))}),P.jsx(ie,{label:k.period.until,data:ol(o,t,n),value:s?.end??``,disabled:!s,onChange:e=>i({day:t,start:s?.start,end:Number(e.target.value)})})]})}function cl(e,t){let n=`/rooms/${encodeURIComponent(e)}`;return t===void 0?n:`${n}?${new URLSearchParams({seat:t})}`}function X(e){let[t,n]=M.useState(Date.now);return M.useEffect(()=>{let r=t-t%e+e,i=setTimeout(()=>n(Math.max(r,Date.now())),r-Date.now());return()=>clearTimeout(i)},[t,e]),t}var Z=O(`
    fragment Outcome on ReservationPayload {
      userErrors {
        ...RefusalFields
      }
    }
  `,[A]),ll={accept:O(`mutation Accept($input: ReservationInput!) { result: reservationAccept(input: $input) { ...Outcome } }`,[Z]),decline:O(`mutation Decline($input: ReservationInput!) { result: reservationCancel(input: $input) { ...Outcome } }`,[Z]),checkIn:O(`mutation CheckIn($input: PresenceInput!) { result: reservationCheckIn(input: $input) { ...Outcome } }`,[Z]),stepAway:O(`mutation StepAway($input: ReservationInput!) { result: reservationStepAway(input: $input) { ...Outcome } }`,[Z]),return:O(`mutation Return($input: PresenceInput!) { result: reservationReturn(input: $input) { ...Outcome } }`,[Z]),answerReport:O(`mutation AnswerReport($input: PresenceInput!) { result: reservationAnswerReport(input: $input) { ...Outcome } }`,[Z]),checkOut:O(`mutation CheckOut($input: ReservationInput!) { result: reservationCheckOut(input: $input) { ...Outcome } }`,[Z]),cancel:O(`mutation Cancel($input: ReservationInput!) { result: reservationCancel(input: $input) { ...Outcome } }`,[Z])};function ul(e,t){return(t===`DOOR_CODE`||t===`SEAT_CODE`)&&e?.code===`PRESENCE_REQUIRED`?t:void 0}function dl({kind:e,action:t,onSubmit:n,onBack:r}){let[i,a]=M.useState(``),[o,s]=M.useState(`typing`),{label:c,hint:l}=k.presence.codes[e];return P.jsxs(S,{component:`form`,gap:`xs`,onSubmit:async function(e){e.preventDefault(),s(`sending`),await n(i),s(`refused`)},children:[P.jsx(re,{label:c,description:l,error:o===`refused`&&k.presence.wrong,errorProps:{role:`alert`},inputMode:e===`DOOR_CODE`?`numeric`:`text`,autoCapitalize:`characters`,autoComplete:`off`,spellCheck:!1,size:`md`,autoFocus:!0,required:!0,withAsterisk:!1,value:i,onChange:e=>a(e.target.value)}),P.jsxs(g,{grow:!0,gap:`xs`,ref:eu,children:[P.jsx(m,{type:`submit`,loading:o===`sending`,children:t}),P.jsx(m,{variant:`default`,onClick:r,children:k.presence.back})]})]})}function eu(e){e?.scrollIntoView({block:`nearest`})}function tu(e,t){let{status:n,startsAt:r,endsAt:i,deadline:a}=e,{room:o}=e.seat,{stages:s,...c}=k.reservations,l=Date.parse(a??i),u=K(l,o.building.timeZone),d={countdownTo:l,urgent:a!==null};if(n===`OFFERED`)return{...d,name:s.offered,prompt:c.acceptBy(u),next:`accept`,giveUp:`decline`};if(n===`CHECKED_IN`&&a)return{...d,name:s.reported,prompt:c.answerBy(u),next:`answerReport`,giveUp:`checkOut`};if(n===`CHECKED_IN`)return{...d,name:s.seated,prompt:c.yoursUntil(u),next:`stepAway`,giveUp:`checkOut`};if(n===`AWAY`)return{...d,name:s.away,prompt:c.returnBy(u),next:`return`,giveUp:`checkOut`};let f=Date.parse(r)-B(rs(e).checkInEarly);return t<f?{name:s.upcoming,prompt:c.checkInOpens(K(f,o.building.timeZone)),giveUp:`cancel`}:{...d,name:s.due,prompt:c.checkInBy(u),next:`checkIn`,giveUp:`cancel`}}function nu({status:e,startsAt:t,createdAt:n,excused:r},i){return e===`PENDING`&&!r&&i>Date.parse(t)&&i>Date.parse(n)+3e5}function ru({reservation:e,stage:{next:t,giveUp:n,urgent:r}}){let{run:i,pending:a,problem:o,dismiss:s}=N(),{reload:c}=J(),[l,u]=M.useState(!1),{actions:d,confirm:f}=k.reservations,p=ul(o,t===`answerReport`?`SEAT_CODE`:rs(e).presence);async function _(t,n){await i(function(e,t,n){let r={id:t,code:n};return D.mutation(ll[e],{input:r})}(t,e.id,n)),u(!1),c()}return!t&&!n?null:p&&t?P.jsx(dl,{kind:p,action:d[t],onSubmit:e=>_(t,e),onBack:s}):l&&n?P.jsxs(P.Fragment,{children:[P.jsx(b,{size:`sm`,role:`alert`,children:nu(e,Date.now())?f.lateQuestion:f.question}),P.jsxs(g,{grow:!0,gap:`xs`,children:[P.jsx(m,{color:`red.8`,loading:a,onClick:()=>_(n),children:f.yes}),P.jsx(m,{variant:`default`,autoFocus:!0,onClick:()=>u(!1),children:f.no})]},`confirm`)]}):P.jsxs(P.Fragment,{children:[P.jsx(I,{problem:o}),P.jsxs(g,{grow:!0,gap:`xs`,children:[t&&P.jsx(m,{variant:r?`filled`:`default`,loading:a,onClick:()=>_(t),children:d[t]}),n&&P.jsx(m,{variant:`default`,onClick:()=>u(!0),children:d[n]})]})]})}var iu={list:`_list_1gh56_1`,when:`_when_1gh56_8`,prompt:`_prompt_1gh56_12`};function au({reservation:e}){let t=X(1e3),n=function(e,t){let{assigned:n,status:r,deadline:i,endsAt:a,seat:o}=e;if(!n)return tu(e,t);if(i&&r!==`PENDING`)return{...tu(e,t),giveUp:void 0};let s=es(Date.parse(a),o.room.building.timeZone,t);return{name:k.reservations.stages.assigned,prompt:k.reservations.assignedUntil(s)}}(e,t),{label:r,room:i}=e.seat,a=i.building.timeZone,o=H(e),s=e.assigned?k.reservations.assignedFrom(es(o.start,a,t)):k.time.dayAndTime(lo(G(o.start,a),G(t,a)),uo(o,a));return P.jsx(f,{component:`article`,"aria-label":k.seat.name(r),p:`md`,children:P.jsxs(S,{gap:`xs`,children:[P.jsxs(`div`,{children:[P.jsxs(g,{justify:`space-between`,wrap:`nowrap`,children:[P.jsx(ne,{component:w,href:cl(i.id,r),fw:650,size:`lg`,c:`var(--ink)`,children:k.seat.name(r)}),P.jsx(_,{bg:`var(--reserved)`,c:`var(--ink)`,tt:`none`,flex:`none`,"aria-live":`polite`,children:n.name})]}),P.jsxs(b,{size:`sm`,c:`dimmed`,children:[i.name,` · `,P.jsx(`span`,{className:iu.when,children:s})]})]}),P.jsxs(`div`,{className:iu.prompt,"data-urgent":n.urgent,children:[n.prompt,n.countdownTo&&P.jsx(`b`,{role:`timer`,children:k.reservations.timeLeft(function(e){let t=Math.max(0,Math.ceil(e/1e3)),[n,r]=[Math.floor(t/3600),Math.floor(t/60)%60],i=e=>String(e).padStart(2,`0`);return`${n>0?`${n}:${i(r)}`:r}:${i(t%60)}`}(n.countdownTo-t))})]}),P.jsx(ru,{reservation:e,stage:n},n.name)]})})}function ou(){let{reservations:e,problem:t}=J();return e.length===0?P.jsx(I,{problem:t}):P.jsxs(`section`,{"aria-label":k.reservations.title,children:[P.jsx(x,{order:2,size:`h5`,mb:`sm`,visibleFrom:`sm`,children:k.reservations.title}),P.jsx(`div`,{className:iu.list,children:e.map(e=>P.jsx(au,{reservation:e},e.id))})]})}function su(){return crypto.getRandomValues(new Uint32Array(4)).join(`-`)}var cu=O(`
    mutation ReservationCreate($input: ReservationCreateInput!) {
      result: reservationCreate(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[A]);function lu({seatId:e,offer:t,whyNot:n,zone:r,onReserved:i}){let{run:a,pending:o,problem:s}=N(),{reload:c}=J(),[l]=M.useState(su);async function u({start:t,end:n}){let r=t>Date.now()?new Date(t).toISOString():null,o=new Date(n).toISOString(),s=`${l}/${r}/${o}`,u=await a(D.mutation(cu,{input:{seatId:e,startsAt:r,endsAt:o,idempotencyKey:s}}));c(),u&&i()}return P.jsxs(P.Fragment,{children:[P.jsx(I,{problem:s}),t||o?P.jsx(m,{size:`md`,loading:o,onClick:()=>t&&u(t),children:t&&(t.start>Date.now()?k.seat.reserve(uo(t,r)):k.seat.reserveFromNow(K(t.end,r)))}):P.jsx(b,{size:`sm`,children:n})]})}var uu=O(`
    mutation SeatOccupy($input: SeatOccupyInput!) {
      result: seatOccupy(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[A]);function du({seatId:e,isFree:t,whyNot:n,presence:r,onSeated:i}){let{run:a,pending:o,problem:s,dismiss:c}=N(),{reload:l}=J(),[u]=M.useState(su),d=ul(s,r);async function f(t){let n=await a(D.mutation(uu,{input:{seatId:e,code:t,idempotencyKey:u}}));l(),n&&i()}return d?P.jsx(dl,{kind:d,action:k.seat.sitDown,onSubmit:f,onBack:c}):P.jsxs(P.Fragment,{children:[P.jsx(I,{problem:s}),t||o?P.jsx(m,{size:`md`,loading:o,onClick:()=>f(),children:k.seat.sitDown}):P.jsx(b,{size:`sm`,children:n})]})}var Q={track:`_track_1ovjv_1`,open:`_open_1ovjv_15`,taken:`_taken_1ovjv_19`,chosen:`_chosen_1ovjv_23`,scale:`_scale_1ovjv_28`};function ed({slots:e,busy:t,period:n,zone:r}){let[i,a]=[e[0],e.at(-1)];if(!i||!a)return null;let o={start:i.start,end:a.end},s=e=>Math.min(Math.max((e-o.start)/(o.end-o.start),0),1),c=({start:e,end:t})=>({left:`${s(e)*100}%`,right:`${100-s(t)*100}%`}),l=(e,t)=>e.map(e=>P.jsx(`span`,{className:t,style:c(e)},e.start)),u=t.filter(e=>U(e,o)||n&&U(e,n)),d=W(e.filter(({end:e})=>e>Date.now()));return P.jsxs(`div`,{children:[P.jsxs(`div`,{className:Q.track,"aria-hidden":!0,children:[l(d,Q.open),l(u,Q.taken),n&&l([n],Q.chosen)]}),P.jsxs(`div`,{className:Q.scale,"aria-hidden":!0,children:[P.jsx(`span`,{children:K(o.start,r)}),P.jsx(`span`,{children:K((o.start+o.end)/2,r)}),P.jsx(`span`,{children:K(o.end,r).replace(`00:00`,`24:00`)})]}),P.jsx(b,{size:`sm`,c:`dimmed`,mt:4,children:u.length>0?k.seat.busyAt(u.map(e=>uo(e,r))):k.seat.neverBusy})]})}var td={mine:k.seat.yours,walkIn:k.seat.walkIn,outOfService:k.seat.outOfService,unavailable:k.seat.unavailable};function nd({seat:e,look:t,wish:n,slots:r,presence:i,isNow:o,zone:s,onClose:c}){let d=a();l([[`Escape`,c]]);let f=e.kind===`RESERVABLE`&&t!==`mine`?ls(e,n):void 0,p=td[t]??k.seat.taken,m=new Set([e.area,...e.features].filter(Boolean));return P.jsxs(S,{component:`section`,"aria-labelledby":d,gap:`sm`,children:[P.jsxs(g,{gap:`sm`,wrap:`nowrap`,children:[P.jsx(x,{id:d,order:2,size:`h3`,children:k.seat.name(e.label)}),P.jsx(b,{component:`span`,size:`sm`,c:`dimmed`,mr:`auto`,children:P.jsx(tl,{look:t})}),P.jsx(u,{size:`lg`,"aria-label":k.close,onClick:c})]}),m.size>0&&P.jsx(g,{gap:6,children:[...m].map(e=>P.jsx(_,{variant:`default`,tt:`none`,fw:500,children:e},e))}),P.jsx(ed,{slots:r,busy:e.busy,period:n.period,zone:s}),e.kind===`WALK_IN`?P.jsx(du,{seatId:e.id,isFree:o&&t===`walkIn`,whyNot:p,presence:i,onSeated:c}):P.jsx(lu,{seatId:e.id,offer:f,whyNot:p,zone:s,onReserved:c})]})}function rd({room:{name:e,floor:t,building:n}}){s(k.pageTitle(e));let r=K(X(6e4),n.timeZone),i=[n.name,t&&k.rooms.floor(t),k.room.localTime(r)];return P.jsxs(g,{gap:`sm`,wrap:`nowrap`,children:[P.jsx(v,{component:w,href:`/`,variant:`default`,size:`lg`,"aria-label":k.rooms.all,children:P.jsx(un,{size:18})}),P.jsxs(`div`,{children:[P.jsx(x,{size:`h4`,lh:1.25,children:e}),P.jsx(b,{size:`xs`,c:`dimmed`,children:i.filter(Boolean).join(` · `)})]})]})}var $={room:`_room_1ldxq_1`,controls:`_controls_1ldxq_7`,panels:`_panels_1ldxq_8`,floor:`_floor_1ldxq_22`,hint:`_hint_1ldxq_40`};function id(e,{subscription:t,variables:n,onChange:r,onStop:i}){let a={...n},o=!0,s=()=>o&&i(),c=e.subscribe({query:et(t),variables:a},{next({data:e}){if(!e)return s();a.after=e.seatChanged.version,r(e.seatChanged)},error:s,complete:s});return()=>{o=!1,c()}}var ad=O(`
    fragment SeatFields on Seat {
      id
      label
      kind
      status
      x
      y
      area
      features
      busy(date: $day) {
        ...IntervalFields
      }
      nextBusy: busy(date: $nextDay) {
        ...IntervalFields
      }
    }
  `,[io]);function od({busy:e,nextBusy:t,...n}){return{...n,busy:W([...e,...t].map(H))}}var sd=O(`
    query RoomMap($roomId: ID!, $day: Date!, $nextDay: Date!) {
      room(id: $roomId) {
        version
        seats {
          ...SeatFields
        }
      }
    }
  `,[ad]),cd=O(`
    subscription MapChanges($roomId: ID!, $after: Int!, $day: Date!, $nextDay: Date!) {
      seatChanged(roomId: $roomId, after: $after) {
        version
        seat {
          ...SeatFields
        }
      }
    }
  `,[ad]);function ld(e,t,n,{onMap:r,onProblem:i}){let a={roomId:t,day:n,nextDay:q(n,1)},o=new Map,s,c=0,l;function u(){s={...s,seats:function(e,t){return[...new Map([...e,...t].map(e=>[e.id,e])).values()].filter(({status:e})=>e!==`RETIRED`)}(s.seats,[...o.values()])},o.clear(),r(s)}let d=D.query(sd,a).subscribe(({data:t,error:r})=>{if(r)return i(j(r));if(!t?.room)return i({title:k.room.notFound,detail:k.room.notFoundHint});let{version:d,seats:f}=t.room;s={day:n,seats:(f??[]).map(od)},u(),l=id(e,{subscription:cd,variables:{...a,after:d},onChange({seat:e}){o.size===0&&(c=requestAnimationFrame(u)),o.set(e.id,od(e))},onStop:()=>i(k.failure.feedStopped)})});return()=>{d.unsubscribe(),l?.(),cancelAnimationFrame(c)}}var ud=2*oa;function dd({slots:e,nextSlots:t},{minLength:n,maxLength:r},i,a){let o=[...e,...t],s=W(o),c=e=>{let t=s.find(({end:t})=>t>e)?.end??e,i=Math.min(e+r,t);return o.map(({end:e})=>e).filter(t=>t>=e+n&&t<=i)},l=e.filter(e=>e.end>a&&c(e.start).length>0).map(e=>e.start),u=l.find(e=>e===i.start)??l[0];if(u===void 0)return;let d=c(u),f=i.end??u+ud,p=d.reduce((e,t)=>t<=f?t:e);return{starts:l,ends:d,period:{start:u,end:p,slots:o.filter(e=>e.start>=u&&e.end<=p),isNow:u<=a}}}function ef({policy:e,datedPolicies:t},n){let r=Math.max(e.advanceDays,...t.map(({policy:e})=>e.advanceDays));return Array.from({length:r+1},(e,t)=>q(n,t+1))}function tf(e,{advanceDays:t,releaseTime:n},r,i){return`${G(i,r)} ${K(i,r)}`>=`${q(e,-t)} ${n}`}var nf=O(`
  query Room($id: ID!) {
    room(id: $id) {
      id
      name
      floor
      building {
        name
        timeZone
      }
      fixtures {
        kind
        x
        y
        width
        height
        text
      }
      policy {
        ...Release
      }
      datedPolicies {
        from
        to
        policy {
          ...Release
        }
      }
    }
  }

  fragment Release on Policy {
    advanceDays
    releaseTime
    drawWindow
  }
`),rf=O(`
    query RoomDay($id: ID!, $day: Date!, $nextDay: Date!) {
      room(id: $id) {
        slots(date: $day) {
          ...IntervalFields
        }
        nextSlots: slots(date: $nextDay) {
          ...IntervalFields
        }
        policyOn(date: $day) {
          minLength
          maxLength
          presence
        }
      }
    }
  `,[io]),af=O(`
  subscription RoomChanges($id: ID!) {
    roomChanged(roomId: $id) {
      id
    }
  }
`);function of({room:e,onStale:t}){let n=e.building.timeZone,{days:r,day:i,nextDay:a,draw:o,options:s,choose:c,wish:l,map:u,terms:d,isCurrent:f,problem:p,reload:m}=function(e,t){let{id:n,building:r}=e,i=X(6e4),[a,o]=M.useState({}),s=function(e,t,n){let r=G(n,t);return[r,...ef(e,r).filter(r=>tf(r,ro(e,r),t,n))]}(e,r.timeZone,i),c=s.find(e=>e===a.day)??s[0],l=s.find(e=>e===q(c,1)),u=function(e,t,n){let r=G(n,t);for(let i of ef(e,r)){let r=ro(e,i);if(r.drawWindow&&!tf(i,r,t,n)&&tf(i,r,t,n+B(r.drawWindow)))return{day:i,madeAt:r.releaseTime}}}(e,r.timeZone,i),{map:d,...f}=function(e,t){let{socket:n}=V(),[r,i]=M.useState(),[a,o]=M.useState();return M.useEffect(()=>{if(n&&!a)return ld(n,e,t,{onMap:i,onProblem:o})},[n,e,t,a]),{map:r,problem:a,retry:()=>o(void 0)}}(n,c),{terms:p,...m}=function(e,t){let n={id:e,day:t,nextDay:q(t,1)},[{data:r,error:i,operation:a},o]=C({query:rf,variables:n}),s=r?.room,c=a?.variables.day;return{terms:M.useMemo(()=>s?{day:c,slots:s.slots.map(H),nextSlots:s.nextSlots.map(H),minLength:B(s.policyOn.minLength),maxLength:B(s.policyOn.maxLength),presence:s.policyOn.presence}:void 0,[s,c]),problem:i&&j(i),reload:o}}(n,c),_=f.problem??m.problem,g=d?.day===c&&p?.day===c&&!_;function h(){t(),m.reload(),f.retry()}to({subscription:af,variables:M.useMemo(()=>({id:n}),[n]),onData:h,onGap:h});let S=p&&dd({...p,nextSlots:l?p.nextSlots:[]},p,a,i);return{days:s,day:c,nextDay:l,draw:u,options:S,choose:o,wish:{period:S?.period,minLength:p?.minLength??0},map:d,terms:p,isCurrent:g,problem:_,reload:h}}(e,t),[_,g]=function(e){let[t]=rt(),n=M.useCallback(t=>lt(cl(e,t),{replace:!0}),[e]);return[t.get(`seat`),n]}(e.id),h=u?.seats.find(e=>e.label===_),S=function(e,t){let n=e.filter(e=>t&&U(is(e),t));return new Set(n.map(({seat:e})=>e.id))}(J().reservations,l.period),y=e=>S.has(e.id)?`mine`:function(e,t){let{period:n}=t;return(!n||n.isNow)&&e.status!==`FREE`?cs[e.status]:e.status===`OUT_OF_SERVICE`&&!ls(e,t)?`outOfService`:e.kind===`ASSIGNED`?`unavailable`:e.kind===`WALK_IN`?`walkIn`:n?e.busy.some(e=>U(e,n))?ls(e,t)?`partlyFree`:`reserved`:`free`:`unavailable`}(e,l);return P.jsxs(`div`,{className:$.room,children:[P.jsxs(`div`,{className:$.controls,children:[P.jsx(rd,{room:e}),P.jsx(sl,{days:r,day:i,zone:n,options:f?s:void 0,onChange:c}),f&&!s&&P.jsx(il,{nextDay:a,onChange:c}),o&&P.jsx(b,{size:`sm`,c:`dimmed`,children:k.period.inDraw(lo(o.day,r[0]),o.madeAt)})]}),P.jsx(`div`,{className:$.floor,"aria-busy":!f&&!p,children:p?P.jsx(R,{problem:p,onRetry:m}):!u||!d?P.jsx(z,{}):u.seats.length===0?P.jsx(L,{icon:ln,title:k.room.noSeats,hint:k.room.noSeatsHint}):P.jsxs(P.Fragment,{children:[P.jsx(rl,{looks:u.seats.map(y)}),P.jsx(dc,{seats:u.seats,fixtures:e.fixtures,lookOf:y,selected:h,onSelect:g})]})}),P.jsxs(`div`,{className:$.panels,children:[h&&d&&f?P.jsx(nd,{seat:h,look:y(h),wish:l,slots:d.slots,presence:d.presence,isNow:l.period?.isNow??i===r[0],zone:n,onClose:()=>function(e){g(void 0),oc(e)}(h)},h.id):P.jsx(b,{className:$.hint,children:k.room.pickSeat}),P.jsx(ou,{})]})]})}function sf({id:e}){let[{data:t,error:n},r]=C({query:nf,variables:{id:e}}),i=n?.graphQLErrors[0]?.extensions.code===`BAD_INPUT`;return t?.room?P.jsx(of,{room:t.room,onStale:r}):n&&!i?P.jsx(R,{problem:j(n),onRetry:r}):t||i?P.jsx(ss,{title:k.room.notFound,hint:k.room.notFoundHint}):P.jsx(z,{})}var cf=23*oa,lf={rooms:`_rooms_1gjl6_1`,room:`_room_1gjl6_1`,count:`_count_1gjl6_25`};function uf({room:e,zone:t,now:n}){let{isOpen:r,hours:i}=function(e,t,n){let r=W(e).find(({end:e})=>e>n);return r?r.start>n?{isOpen:!1,hours:(G(r.start,t)===G(n,t)?k.rooms.opensAt:k.rooms.opensTomorrow)(K(r.start,t))}:{isOpen:!0,hours:r.end-n>=cf?k.rooms.alwaysOpen:k.rooms.openUntil(K(r.end,t))}:{isOpen:!1,hours:k.rooms.closed}}([...e.today,...e.tomorrow].map(H),t,n),a=r&&e.seatCount>0?e.freeSeatCount/e.seatCount:0;return P.jsxs(f,{component:w,href:cl(e.id),className:lf.room,p:`lg`,children:[P.jsxs(g,{justify:`space-between`,wrap:`nowrap`,children:[P.jsx(x,{order:3,size:`h4`,children:e.name}),P.jsx(er,{size:18,"aria-hidden":!0})]}),P.jsx(b,{size:`sm`,c:`dimmed`,children:[e.floor&&k.rooms.floor(e.floor),i].filter(Boolean).join(` · `)}),P.jsxs(b,{size:`sm`,c:`dimmed`,mt:`auto`,pt:`sm`,mb:6,children:[P.jsx(`b`,{className:lf.count,children:r?e.freeSeatCount:e.seatCount}),` `,r?k.rooms.freeOf(e.seatCount):k.rooms.seats(e.seatCount)]}),P.jsx(d,{value:a*100,color:`var(--free-edge)`,bg:`var(--taken)`,size:6,"aria-hidden":!0})]})}var df=O(`
    query BuildingRooms($id: ID!, $today: Date!, $tomorrow: Date!) {
      node(id: $id) {
        __typename
        ... on Building {
          rooms {
            ...RoomCardFields
          }
        }
      }
    }
  `,[O(`
    fragment RoomCardFields on Room {
      id
      name
      floor
      seatCount
      freeSeatCount
      today: openIntervals(date: $today) {
        ...IntervalFields
      }
      tomorrow: openIntervals(date: $tomorrow) {
        ...IntervalFields
      }
    }
  `,[io])]);function ep({building:e,freeCounts:t}){let n=X(6e4),r=G(n,e.timeZone),i={id:e.id,today:r,tomorrow:q(r,1)},[{data:a,error:o},s]=C({query:df,variables:i});no(s),eo(s);let c=a?.node?.__typename===`Building`?a.node.rooms:[];return P.jsxs(`section`,{children:[P.jsx(x,{order:2,size:`h5`,mb:`sm`,children:e.name}),P.jsx(I,{problem:o&&j(o)}),P.jsx(`div`,{className:lf.rooms,children:c.map(r=>P.jsx(uf,{room:{...r,freeSeatCount:t[r.id]??r.freeSeatCount},zone:e.timeZone,now:n},r.id))})]})}function tp({canImport:e}){let{none:t,noneHint:n,noneHintForAdmin:r,importCommand:i}=k.rooms;return P.jsx(L,{icon:ln,title:t,hint:e?r:n,children:e&&P.jsx(y,{p:`sm`,bg:`var(--surface)`,bd:`1px solid var(--line)`,children:i})})}var np=O(`
  subscription FreeCountChanges {
    freeSeatsChanged {
      id
      freeSeatCount
    }
  }
`),rp=O(`
  query Buildings {
    buildings {
      id
      name
      timeZone
    }
  }
`);function ip({canImport:e}){let[{data:t,error:n},r]=C({query:rp});no(r),eo(r);let i=function(){let[e,t]=M.useState({});return to({subscription:np,onData:({freeSeatsChanged:{id:e,freeSeatCount:n}})=>t(t=>({...t,[e]:n}))}),e}();return s(k.pageTitle(k.rooms.title)),t?t.buildings.length===0?P.jsx(tp,{canImport:e}):P.jsx(p,{size:1080,py:{base:`lg`,sm:40},children:P.jsxs(S,{gap:`xl`,children:[P.jsx(ou,{}),P.jsxs(`div`,{children:[P.jsx(x,{size:`h2`,children:k.rooms.title}),P.jsx(b,{c:`dimmed`,children:k.rooms.intro})]}),t.buildings.map(e=>P.jsx(ep,{building:e,freeCounts:i},e.id))]})}):n?P.jsx(R,{problem:j(n),onRetry:r}):P.jsx(z,{})}var ap=O(`
    mutation SessionDelete {
      result: sessionDelete {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[A]);function op(){return V().lost?P.jsx(_,{color:`yellow.4`,autoContrast:!0,size:`lg`,tt:`none`,w:`max-content`,leftSection:P.jsx(dr,{size:15}),children:k.shell.reconnecting}):null}var sp={header:`_header_1mn0l_1`,home:`_home_1mn0l_14`,notice:`_notice_1mn0l_19`};function cp({viewer:e}){let{signOut:t,pending:n,problem:r}=function(){let{run:e,pending:t,problem:n}=N();return{signOut:async function(){await e(D.mutation(ap,{}))&&E.announce()},pending:t,problem:n}}(),{toggleColorScheme:a}=oe(),o=i()===`dark`?lr:sr;return P.jsxs(P.Fragment,{children:[P.jsxs(`header`,{className:sp.header,children:[P.jsx(w,{href:`/`,className:sp.home,children:P.jsx(on,{})}),P.jsx(b,{size:`sm`,c:`dimmed`,truncate:!0,children:e.name??e.username}),P.jsx(v,{variant:`subtle`,color:`gray`,size:`lg`,"aria-label":k.shell.switchColours,onClick:a,children:P.jsx(o,{size:19})}),P.jsx(m,{variant:`default`,size:`xs`,flex:`none`,loading:n,onClick:t,children:k.shell.signOut}),P.jsx(`div`,{className:sp.notice,role:`status`,children:P.jsx(op,{})})]}),P.jsx(I,{problem:r})]})}function lp({viewer:e}){return P.jsx(da,{children:P.jsxs(os,{children:[P.jsx(cp,{viewer:e}),P.jsx(`main`,{children:P.jsxs(ue,{children:[P.jsx(T,{path:`/`,children:P.jsx(ip,{canImport:e.role===`ADMIN`})}),P.jsx(T,{path:`/rooms/:id`,children:({id:e})=>P.jsx(sf,{id:decodeURIComponent(e)},e)}),P.jsx(T,{children:P.jsx(ss,{title:k.shell.notFound,hint:k.shell.notFoundHint})})]})})]})})}function up(){let[{data:e,error:t},n]=C({query:aa});return M.useEffect(()=>E.listen(n),[n]),e?.viewer?P.jsx(lp,{viewer:e.viewer},e.viewer.id):e?P.jsx(ia,{onSignedIn:n}):t?P.jsx(R,{problem:j(t),onRetry:n}):P.jsx(z,{})}var dp=()=>lt(`/`,{replace:!0});n(P.jsx(function(){return P.jsx(c,{theme:ea,cssVariablesResolver:na,defaultColorScheme:`auto`,children:P.jsx(de,{value:D,children:P.jsxs(ue,{children:[P.jsx(T,{path:`/setup`,children:P.jsx(di,{onSignedIn:dp})}),P.jsx(T,{path:`/password`,children:P.jsx(li,{onSignedIn:dp})}),P.jsx(T,{children:P.jsx(up,{})})]})})})},{}));