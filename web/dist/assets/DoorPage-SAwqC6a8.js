import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{at as o,ct as l,ut as u}from"./mantine-ijULKXED.js";import{a as i,c as a,n as t,o as v,s,t as n,u as r}from"./createReactComponent-BdWb-d2J.js";import{i as d,n as f}from"./react-s72oHKh6.js";import{n as p,t as m}from"./signInEnded-DvPxDXMR.js";import{I,U,a as _,c,n as ee,pt as te,r as y,s as b,yt as x}from"./app-CbLGfey6.js";import{i as S,r as C}from"./useOnReconnect-BrTSujy0.js";import{n as w}from"./text-BPKBFnmg.js";import{r as T}from"./publicAddress-DTJeoSPM.js";import{n as ne,t as E}from"./useFeed-C_rry4zi.js";import{a as D,n as re,r as O,t as k}from"./zone-CqgXc7RF.js";import{t as A}from"./text-LdGw7z9e.js";import{i as ie,n as ae,r as oe,t as se}from"./closure-BaWQl8QX.js";import{a as j,t as ce}from"./interval-LwXyxk7d.js";import{i as M,r as N}from"./duration-B7FNnkwj.js";import{t as le}from"./QrCode-CZzd2QWx.js";import{t as ue}from"./use-shallow-effect-C1gg4Grw.js";import{t as de}from"./use-document-visibility-DFqZe_jI.js";import{t as P}from"./client-C9Dy0IUr.js";import{n as et,r as tt,t as nt}from"./problem-dgGf5yGK.js";import{n as rt}from"./names-D4OVzPkY.js";var F=e(d(),1),h={events:[`keydown`,`mousemove`,`touchmove`,`click`,`scroll`,`wheel`],initialState:!0},L=n(`outline`,`circle-check`,`CircleCheck`,[[`path`,{d:`M3 12a9 9 0 1 0 18 0a9 9 0 1 0 -18 0`,key:`svg-0`}],[`path`,{d:`M9 12l2 2l4 -4`,key:`svg-1`}]]),R=n(`outline`,`id`,`Id`,[[`path`,{d:`M3 7a3 3 0 0 1 3 -3h12a3 3 0 0 1 3 3v10a3 3 0 0 1 -3 3h-12a3 3 0 0 1 -3 -3l0 -10`,key:`svg-0`}],[`path`,{d:`M7 10a2 2 0 1 0 4 0a2 2 0 1 0 -4 0`,key:`svg-1`}],[`path`,{d:`M15 8l2 0`,key:`svg-2`}],[`path`,{d:`M15 12l2 0`,key:`svg-3`}],[`path`,{d:`M7 16l10 0`,key:`svg-4`}]]),it=n(`outline`,`key-off`,`KeyOff`,[[`path`,{d:`M10.17 6.159l2.316 -2.316a2.877 2.877 0 0 1 4.069 0l3.602 3.602a2.877 2.877 0 0 1 0 4.069l-2.33 2.33`,key:`svg-0`}],[`path`,{d:`M14.931 14.948a2.863 2.863 0 0 1 -1.486 -.79l-.301 -.302l-6.558 6.558a2 2 0 0 1 -1.239 .578l-.175 .008h-1.172a1 1 0 0 1 -.993 -.883l-.007 -.117v-1.172a2 2 0 0 1 .467 -1.284l.119 -.13l.414 -.414h2v-2h2v-2l2.144 -2.144l-.301 -.301a2.863 2.863 0 0 1 -.794 -1.504`,key:`svg-1`}],[`path`,{d:`M15 9h.01`,key:`svg-2`}],[`path`,{d:`M3 3l18 18`,key:`svg-3`}]]),at=n(`outline`,`plug-connected`,`PlugConnected`,[[`path`,{d:`M7 12l5 5l-1.5 1.5a3.536 3.536 0 1 1 -5 -5l1.5 -1.5`,key:`svg-0`}],[`path`,{d:`M17 12l-5 -5l1.5 -1.5a3.536 3.536 0 1 1 5 5l-1.5 1.5`,key:`svg-1`}],[`path`,{d:`M3 21l2.5 -2.5`,key:`svg-2`}],[`path`,{d:`M18.5 5.5l2.5 -2.5`,key:`svg-3`}],[`path`,{d:`M10 11l-2 2`,key:`svg-4`}],[`path`,{d:`M13 14l-2 2`,key:`svg-5`}]]),z={screen:`_screen_6yfmp_2`,message:`_message_6yfmp_3`,map:`_map_6yfmp_77`,panel:`_panel_6yfmp_87`,count:`_count_6yfmp_101`,notice:`_notice_6yfmp_102`,code:`_code_6yfmp_103`,invitation:`_invitation_6yfmp_163`,timer:`_timer_6yfmp_182`,"run-out":`_run-out_6yfmp_262`,pill:`_pill_6yfmp_197`,legend:`_legend_6yfmp_218`},B=r({en:{refusals:{missing:{title:`This screen is not set up`,hint:`An admin makes its link under Tokens and devices. Open that link here.`},ended:{title:`This screen's token no longer works`,hint:`It was revoked or has expired, or its owner is no longer an admin. Please tell the desk: the screen needs a new link.`},unfit:{title:`This token is not for a screen`,hint:`It can do more than a public screen should, and was not kept. Revoke it, and make one for a door screen or a kiosk.`}},connecting:{title:`Connecting`,hint:`This screen starts by itself as soon as it reaches Carrel.`},noRoom:{title:`No room to show`,hint:`This screen's room is hidden, or has been deleted.`},lost:{title:`No connection`,hint:`The map may be out of date. To check in, ask at the desk.`},freeOf:e=>`of ${e} free`,closed:`Closed`,code:`Door code`,qr:`QR code for checking in`,codeHint:`Scan or type to check in`,awaitingCode:`Waiting for the code`,invitation:`Tap your card to check in, sit down or leave`},zh:{refusals:{missing:{title:`此屏幕尚未设置`,hint:`请管理员在“令牌与设备”中生成链接，并在此设备上打开。`},ended:{title:`此屏幕的令牌已失效`,hint:`令牌已被撤销或已过期，或其所有者不再是管理员。请告知服务台，为屏幕生成新链接。`},unfit:{title:`此令牌不能用于屏幕`,hint:`它的权限超出公共屏幕所需，未被保存。请撤销它，并另建门口屏或自助机令牌。`}},connecting:{title:`正在连接`,hint:`连上 Carrel 后，屏幕会自动恢复。`},noRoom:{title:`没有可显示的阅览室`,hint:`此屏幕的阅览室已隐藏或已删除。`},lost:{title:`连接已断开`,hint:`座位图可能不是最新的。如需签到，请到服务台办理。`},freeOf:e=>`个空位，共 ${e} 座`,closed:`暂不开放`,code:`门口动态码`,qr:`签到二维码`,codeHint:`扫码或输入数字签到`,awaitingCode:`正在获取动态码`,invitation:`请刷卡签到、选座或签退`}}),V=r({en:{name:`Your seat`,reading:`One moment`,seat:e=>`Seat ${e}`,noSeat:`Take a seat`,pickHint:`Take this one, or choose another on the map.`,noneFree:`There is no seat to offer you. Choose a free one on the map, or try another room.`,sitAt:e=>`Sit down at ${e}`,cardAgain:`or tap your card again`,cardLater:`or tap your card while this is lit`,deadlines:{OFFERED:e=>`Accept in the app or at the desk by ${e}`,PENDING:e=>`Check in by ${e}`,CHECKED_IN:e=>`Reported as empty: answer by ${e}`,AWAY:e=>`Return by ${e}`},actions:{CHECK_IN:`Check in`,STEP_AWAY:`Step away`,RETURN:`I'm back`,ANSWER_REPORT:`I'm here`,CHECK_OUT:`Check out`},done:{CHECK_IN:`You are checked in`,SIT_DOWN:`The seat is yours`,STEP_AWAY:`Enjoy your break`,RETURN:`Welcome back`,ANSWER_REPORT:`You keep your seat`,CHECK_OUT:`You are checked out`}},zh:{name:`我的座位`,reading:`请稍候`,seat:e=>`座位 ${e}`,noSeat:`请选座`,pickHint:`可直接入座，也可在座位图上另选。`,noneFree:`暂无可推荐的座位。请在座位图上选择空位，或前往其他阅览室。`,sitAt:e=>`入座 ${e}`,cardAgain:`或再次刷卡`,cardLater:`或在此项亮起时刷卡`,deadlines:{OFFERED:e=>`请在 ${e} 前通过手机或到服务台确认`,PENDING:e=>`请在 ${e} 前签到`,CHECKED_IN:e=>`座位被报告无人，请在 ${e} 前回应`,AWAY:e=>`请在 ${e} 前返回`},actions:{CHECK_IN:`签到`,STEP_AWAY:`暂离`,RETURN:`返回座位`,ANSWER_REPORT:`我在座位`,CHECK_OUT:`签退`},done:{CHECK_IN:`签到成功`,SIT_DOWN:`入座成功`,STEP_AWAY:`已登记暂离`,RETURN:`欢迎回来`,ANSWER_REPORT:`座位已保留`,CHECK_OUT:`签退成功`}}}),H=f();function g({icon:e,title:t,hint:n}){return l(A.pageTitle(t)),H.jsxs(`main`,{className:z.message,children:[H.jsx(e,{stroke:1.4}),H.jsx(`h1`,{children:t}),H.jsx(`p`,{children:n})]})}var W=()=>H.jsx(g,{icon:at,...B.connecting}),ot=t(`
  query Device {
    device {
      scope
      now
      roomId
      building {
        timeZone
        rooms {
          id
          name
        }
      }
    }
  }
`),st=t(`
    query DoorRoom($id: ID!, $dayBefore: Date!, $day: Date!, $nextDay: Date!, $isDoor: Boolean!) {
      publicUrl @include(if: $isDoor)
      room(id: $id) {
        id
        name
        fixtures {
          kind
          x
          y
          width
          height
          text
        }
        open: openIntervals(date: $day) {
          ...IntervalFields
        }
        nextOpen: openIntervals(date: $nextDay) {
          ...IntervalFields
        }
        closures {
          ...ClosureFields
        }
        policyBefore: policyOn(date: $dayBefore) {
          presence
        }
        policyOn(date: $day) {
          presence
        }
      }
    }
  `,[ce,se]),ct=t(`
  subscription DoorCodes($roomId: ID!) {
    doorCodeChanged(roomId: $roomId) {
      code
      secondsLeft
    }
  }
`),lt=5*M;function ut({roomId:e,address:t}){let[n,r]=F.useState(),i=F.useMemo(()=>({roomId:e}),[e]);if(E({subscription:ct,variables:i,onData:e=>r(e.doorCodeChanged)}),F.useEffect(()=>{if(!n)return;let e=setTimeout(()=>r(void 0),n.secondsLeft*M+lt);return()=>clearTimeout(e)},[n]),!n)return H.jsx(`p`,{className:z.code,children:B.awaitingCode});let{code:a,secondsLeft:o}=n;return H.jsxs(`section`,{className:z.code,"aria-label":B.code,children:[H.jsx(le,{value:`${t}/here/${encodeURIComponent(e)}#${a}`,name:B.qr}),H.jsxs(`b`,{children:[a.slice(0,3),` `,a.slice(3)]}),H.jsx(`div`,{className:z.timer,style:{animationDuration:`${o}s`}},a),B.codeHint]})}var G=({status:e,kind:t})=>e===`FREE`&&t!==`ASSIGNED`;function dt(){let{lost:e}=S(),t=function(e,t){let{events:n=h.events,initialState:r=h.initialState}={...t},[i,a]=F.useState(r),o=F.useRef(-1);return ue(()=>{let t=()=>{a(!1),o.current&&window.clearTimeout(o.current),o.current=window.setTimeout(()=>{a(!0)},e)};return n.forEach(e=>document.addEventListener(e,t)),o.current=window.setTimeout(()=>{a(!0)},e),()=>{n.forEach(e=>document.removeEventListener(e,t)),window.clearTimeout(o.current),o.current=-1}},[e,n]),i}(N,{initialState:!1});return F.useEffect(()=>{a&&t&&!e&&location.replace(location.pathname)},[t,e]),e?null:s.filter(e=>e!==i).map(e=>H.jsxs(`button`,{type:`button`,lang:e,className:z.pill,onClick:()=>location.replace(`?lang=${e}`),children:[H.jsx(x,{size:`1.2em`}),v[e]]},e))}var en=10*M;function K(e,t){let n=!S().lost&&e!==void 0,r=F.useEffectEvent(t);ne(()=>e&&t()),F.useEffect(()=>{if(!n)return;let e=setInterval(()=>r(),en);return()=>clearInterval(e)},[n])}var tn=2*M,q=6*M,nn=M,J=t(`
    fragment KioskAnswer on KioskPayload {
      visit {
        actions
        stay {
          status
          startsAt
          endsAt
          deadline
          seat {
            id
            label
            room {
              name
            }
          }
        }
      }
      userErrors {
        ...RefusalFields
      }
    }
  `,[nt]),rn=t(`
    query KioskVisit($card: String!) {
      result: kioskVisit(card: $card) {
        ...KioskAnswer
      }
    }
  `,[J]),an=t(`
    mutation KioskAct($input: KioskActInput!) {
      result: kioskAct(input: $input) {
        ...KioskAnswer
      }
    }
  `,[J]),Y={visit:`_visit_1bn69_1`,done:`_done_1bn69_14`,deadline:`_deadline_1bn69_28`,problem:`_problem_1bn69_33`,action:`_action_1bn69_45`,foot:`_foot_1bn69_71`};function on({visit:e,kiosk:t,zone:n}){let{stay:r,done:i,problem:a,pending:o}=e,{actions:v,marked:s,seat:l,pick:u}=t;return H.jsxs(`section`,{className:Y.visit,"aria-label":V.name,"aria-busy":o,children:[i&&H.jsxs(`p`,{className:Y.done,children:[H.jsx(L,{stroke:1.6}),V.done[i]]}),r&&i!==`CHECK_OUT`&&H.jsx(sn,{stay:r,zone:n}),u&&!r&&!a&&H.jsx(`h2`,{children:V.noSeat}),u&&H.jsx(`p`,{children:l?V.pickHint:V.noneFree}),o&&v.length===0&&H.jsx(`h2`,{children:V.reading}),a&&H.jsxs(`p`,{className:Y.problem,role:`alert`,children:[H.jsx(`b`,{children:a.title}),` `,a.detail]}),v.map(e=>H.jsxs(`button`,{type:`button`,className:Y.action,"aria-current":e===s||void 0,disabled:o,onClick:()=>t.act(e),children:[e===`SIT_DOWN`?V.sitAt(l?.label??``):V.actions[e],H.jsxs(`small`,{children:[H.jsx(R,{size:`1.3em`,stroke:1.6}),e===s?V.cardAgain:V.cardLater]})]},e)),H.jsxs(`div`,{className:Y.foot,children:[H.jsx(`div`,{className:z.timer,style:{animationDuration:`${t.lasts}ms`}}),H.jsx(`button`,{type:`button`,className:z.pill,onClick:t.clear,children:A.close})]})]})}function sn({stay:e,zone:t}){let{seat:n,status:r,deadline:i}=e,a=V.deadlines[r];return H.jsxs(`div`,{children:[H.jsx(`h2`,{children:V.seat(n.label)}),H.jsx(`p`,{children:n.room.name}),H.jsxs(`p`,{children:[rt[r],` · `,re(j(e),t)]}),i&&a&&H.jsx(`p`,{className:Y.deadline,children:a(O(Date.parse(i),t))})]})}function X({room:e,zone:t,now:n,codeAddress:r,isKiosk:i,children:a}){l(A.pageTitle(e.name));let{map:v,problem:s,retry:u}=_(e.id,D(n,t));K(s,u);let d=S().lost||s!==void 0,{isOpen:f,hours:p}=function(e,t,n){let r=oe(e.closures).find(e=>ie(e)&&e.start<=n&&n<e.end);return r?{isOpen:!1,hours:ae(r,t,n)}:ee([...e.open,...e.nextOpen].map(j),t,n)}(e,t,n),m=v?.seats??[],U=f?m.filter(G):[],y=function(e,t,n){let[r,i]=F.useState(),a=F.useRef(0);function v(e){a.current++,i(e&&{...e,step:a.current})}let s=()=>v(void 0);async function l(e,r,i){v({...e,pending:!0,problem:void 0});let o=a.current,{data:s,error:l}=await r;if(o!==a.current)return;let u=s?.result?.userErrors[0],d=l?et(l):u&&tt(u),f={...e,...s?.result?.visit,problem:d};if(i&&!d)return v({...f,actions:[],done:i});let p=u&&e.seatId?[...e.refusedIds,e.seatId]:e.refusedIds,m=t.filter(({id:e})=>!p.includes(e));v({...f,refusedIds:p,seatId:function(e,t){let n=e.filter(({kind:e})=>e===`WALK_IN`),r=({busy:e})=>e.find(({end:e})=>e>t)?.start??2**53-1;return(n.length>0?n:e).toSorted((e,t)=>r(t)-r(e))[0]}(m,n)?.id})}let u=r?.actions.includes(`SIT_DOWN`)??!1,d=u?t.find(({id:e})=>e===r?.seatId):void 0,f=u&&!d?[]:r?.actions??[],{marked:p,isSteady:m,lasts:I}=function(e,t,n){let[r,i]=F.useState(),a=r===e&&t[1]||t[0],o=t.length>0?2*q:q,v=F.useEffectEvent(n);F.useEffect(()=>{if(e===void 0)return;let t=[setTimeout(()=>i(e),q),setTimeout(()=>v(),o)];return()=>t.forEach(clearTimeout)},[e,o]);let s=F.useRef(0);return F.useEffect(()=>{s.current=performance.now()},[e,a]),{marked:a,lasts:o,isSteady:()=>performance.now()-s.current>=nn}}(r?.step,f,s);function U(e){if(!r||r.pending)return;let t={card:r.card,action:e,seatId:d?.id};l(r,P.mutation(an,{input:t}),e)}(function(e){let t=F.useRef({text:``,at:0});o(`keydown`,n=>{let{key:r,timeStamp:i}=n,a=i-t.current.at<tn?t.current.text:``,o=r===`Enter`&&a!==``,v=r.length===1&&(a+r).trim()!==``&&!n.ctrlKey&&!n.metaKey;(o||v)&&(n.preventDefault(),t.current={text:o?``:a+r,at:i},o&&e(a))})})(t=>{if(!e)return;let n=t===r?.card;(!n||!r.pending&&m())&&(n&&p?U(p):l({card:t,actions:[],refusedIds:[]},P.query(rn,{card:t})))});let _=r&&u&&!r.pending?r:void 0;return{visit:r,actions:f,marked:p,lasts:I,seat:d,act:U,clear:s,pick:u?function(e){let n=t.find(t=>t.label===e);_&&n&&v({..._,seatId:n.id,problem:void 0})}:void 0,prolong:()=>_&&v(_)}}(i,U,n),{visit:x}=y,C=e=>e.id===x?.stay?.seat.id?`mine`:function(e,t){return t?e.status===`FREE`?G(e)?`free`:`unavailable`:I[e.status]:`closed`}(e,f);return H.jsxs(`main`,{className:z.screen,"data-stale":d||void 0,children:[H.jsxs(`header`,{children:[H.jsxs(`div`,{children:[H.jsx(`h1`,{children:e.name}),H.jsx(`p`,{children:p})]}),H.jsx(`time`,{children:O(n,t)})]}),H.jsx(`div`,{className:z.panel,"aria-live":x?`polite`:`off`,children:x?H.jsx(on,{visit:x,kiosk:y,zone:t},x.step):d?H.jsxs(`div`,{className:z.notice,role:`alert`,children:[H.jsx(te,{stroke:1.6}),H.jsx(`b`,{children:B.lost.title}),B.lost.hint]}):H.jsxs(H.Fragment,{children:[f?H.jsxs(`p`,{className:z.count,"data-full":U.length===0||void 0,children:[H.jsx(`b`,{children:v?U.length:`–`}),` `,v&&B.freeOf(m.length)]}):H.jsx(`p`,{className:z.notice,children:H.jsx(`b`,{children:B.closed})}),f&&r&&H.jsx(ut,{roomId:e.id,address:r}),f&&i&&H.jsxs(`p`,{className:z.invitation,children:[H.jsx(R,{stroke:1.6}),B.invitation]})]})}),H.jsx(`div`,{className:z.map,onPointerDown:y.prolong,children:H.jsx(c,{seats:m,fixtures:e.fixtures,lookOf:C,selected:y.seat,onSelect:y.pick})}),H.jsxs(`footer`,{children:[H.jsx(`div`,{className:z.legend,children:H.jsx(b,{looks:m.map(C)})}),a,H.jsx(dt,{})]})]})}var Z=()=>H.jsx(g,{icon:w,...B.noRoom});function cn({device:e,onStale:t}){let[n,r]=F.useState(),i=e.roomId?[]:e.building?.rooms??[],a=e.roomId??(i.find(e=>e.id===n)??i[0])?.id;return a?H.jsx(ln,{id:a,device:e,onStale:t,children:i.map(e=>H.jsx(`button`,{type:`button`,className:z.pill,"aria-pressed":e.id===a,onClick:()=>r(e.id),children:e.name},e.id))}):H.jsx(Z,{})}function ln({id:e,device:t,onStale:n,children:r}){let i=function(e){let t=F.useMemo(()=>Date.parse(e)-performance.now(),[e]),[,n]=F.useReducer(e=>e+1,0),r=Math.floor(t+performance.now());return F.useEffect(()=>{let e=setTimeout(n,N-r%N);return()=>clearTimeout(e)}),r}(t.now),a=t.building?.timeZone??`UTC`,o=D(i,a),v=t.roomId!==null,s={dayBefore:k(o,-1),day:o,nextDay:k(o,1)},{data:l,problem:d,reload:f}=U(st,{id:e,isDoor:v,...s});function p(){f(),n()}let m=F.useMemo(()=>({id:e}),[e]);if(E({subscription:y,variables:m,onData:p,onGap:p}),K(d,f),u(n,[o]),!l)return H.jsx(W,{});if(!l.room)return H.jsx(Z,{});let{room:I,publicUrl:_}=l,c=[I.policyBefore,I.policyOn].some(({presence:e})=>e===`DOOR_CODE`);return H.jsx(X,{room:I,zone:a,now:i,codeAddress:v&&c?T(_):void 0,isKiosk:t.scope!==`DOOR`,children:r})}var Q=`carrel-door-token`,un=e=>localStorage.setItem(Q,e),$=function(){let e=location.hash.slice(1);return history.replaceState(null,``,location.pathname),e||(localStorage.getItem(Q)??void 0)}();p.set($);function dn(){let[e,t]=F.useState($?void 0:`missing`);return F.useEffect(()=>m.listen(()=>t(e=>e??`ended`)),[]),o(`hashchange`,()=>location.reload()),function(){let e=de();F.useEffect(()=>{e===`visible`&&navigator.wakeLock?.request().catch(()=>{})},[e])}(),e?H.jsx(g,{icon:it,...B.refusals[e]}):H.jsx(C,{children:H.jsx(er,{onRefused:t})})}function er({onRefused:e}){let{data:t,problem:n,reload:r}=U(ot,{});K(n,r);let i=t&&!n?t.device?.scope??`FULL`:void 0,a=i!==`FULL`&&i!==`GATE`;return F.useEffect(()=>{a?i&&$&&un($):e(`unfit`)},[i,a,e]),t?.device&&a?H.jsx(cn,{device:t.device,onStale:r}):H.jsx(W,{})}export{dn as DoorPage};