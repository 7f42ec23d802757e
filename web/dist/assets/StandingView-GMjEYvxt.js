import{D as e,S,_,a,i,t,v}from"./mantine-B65l3OkM.js";import{K as s,j,k}from"./app-C_WjyBV_.js";import{t as u}from"./Loaded-LAvgMFzK.js";import{t as d}from"./Rows-CAAbnLJ7.js";import{i as f,r}from"./names-DwDbPhZn.js";import{l}from"./zone-O_ArIifi.js";import{t as h}from"./SimpleGrid-Cj7FIB1q.js";import{t as g}from"./IconBan-6I-RDtnX.js";import{t as y}from"./text-CTtxxH8l.js";import{n,o,t as b}from"./duration-B7FNnkwj.js";import{t as x}from"./text-CQTUa-m7.js";import{n as p}from"./react-s72oHKh6.js";import{n as C}from"./createReactComponent-Dg1ZXHEp.js";var w=p();function T({standing:{credit:e,strikes:S,blocked:_,blockedUntil:a},rules:t,zone:s}){return w.jsxs(i,{children:[_&&w.jsx(v,{color:`danger`,radius:`lg`,icon:w.jsx(g,{}),title:E(a,s),children:x.blockHint}),w.jsxs(h,{cols:2,children:[w.jsx(O,{name:x.strikes,value:S,outOf:t.strikeLimit,colour:`var(--alarm)`,rule:x.strikeRule(t.strikeLimit,D(t.strikeWindow),D(t.strikeBan))}),w.jsx(O,{name:x.credit,value:e,outOf:t.fullCredit,colour:e<t.creditFloor?`var(--alarm)`:`var(--free-edge)`,rule:x.creditRule(t.creditFloor,t.weeklyCredit)})]})]})}function E(e,S){return e&&new Date(e).getUTCFullYear()<9e3?x.blockedUntil(l(e,S)):x.blockedForGood}function D(e){let S=o(e),[_,a]=S%864e5==0?[`day`,b]:[`hour`,n];return(S/a).toLocaleString(y.locale,{style:`unit`,unit:_,unitDisplay:`long`})}function O({name:S,value:i,outOf:t,colour:v,rule:s}){return w.jsxs(e,{role:`group`,"aria-label":S,p:`md`,children:[w.jsx(_,{size:`sm`,fw:600,children:S}),w.jsxs(_,{c:`dimmed`,children:[w.jsx(_,{span:!0,fz:32,fw:650,c:`var(--ink)`,children:i}),` / ${t}`]}),w.jsx(a.Root,{size:`sm`,mb:`sm`,"aria-hidden":!0,children:w.jsx(a.Section,{value:Math.max(0,100*i/t),color:v,withAria:!1})}),w.jsx(_,{size:`xs`,c:`dimmed`,children:s})]})}var m={APPEALED:`waiting`,UPHELD:`plain`,REVOKED:`good`};function A({entry:e,zone:a,children:t}){let{kind:v,at:s,violation:u,reason:d,blockedUntil:h}=e,g=u?.reservation.seat,y=l(s,g?.room.building.timeZone??a);return w.jsxs(i,{component:`li`,gap:6,children:[w.jsxs(`div`,{children:[w.jsxs(S,{justify:`space-between`,gap:`xs`,children:[w.jsx(_,{fw:600,children:u?f[u.kind]:x.kinds[v]}),w.jsxs(S,{gap:6,children:[w.jsx(c,{entry:e}),u&&u.verdict!==`RECORDED`&&w.jsx(k,{tone:m[u.verdict],children:r[u.verdict]})]})]}),w.jsx(_,{size:`sm`,c:`dimmed`,children:g?[y,g.room.name,j.name(g.label)].join(` · `):y})]}),h&&w.jsx(_,{size:`sm`,c:`var(--alarm)`,children:E(h,a)}),w.jsx(M,{name:x.reason,words:d===u?.decision?null:d}),w.jsx(M,{name:x.appeal,words:u?.appeal}),w.jsx(M,{name:x.decision,words:u?.decision}),t&&w.jsx(S,{gap:`xs`,children:t})]})}function c({entry:{violation:e,counted:S,strikes:_,points:a}}){return e?S?w.jsx(k,{tone:`bad`,children:x.cost(_,Math.abs(a))}):e.verdict===`APPEALED`||e.verdict===`REVOKED`?null:w.jsx(k,{tone:`plain`,children:e.warning?x.warning:x.notCounted}):null}function M({name:e,words:S}){return S?w.jsxs(_,{size:`sm`,style:{whiteSpace:`pre-line`},children:[w.jsx(_,{span:!0,inherit:!0,c:`dimmed`,children:e}),S]}):null}var N=C(`
  fragment StandingFields on Standing {
    credit
    strikes
    blocked
    blockedUntil
    ledger {
      kind
      at
      reason
      counted
      strikes
      points
      blockedUntil
      violation {
        id
        kind
        warning
        verdict
        appeal
        decision
        reservation {
          id
          seat {
            label
            room {
              name
              building {
                timeZone
              }
            }
          }
        }
      }
    }
  }
`),P=C(`
  query StandingLimits {
    standingRules {
      strikeLimit
      strikeWindow
      strikeBan
      fullCredit
      weeklyCredit
      creditFloor
    }
    buildings {
      timeZone
    }
  }
`);function F({standing:e,actions:S}){let{ledger:a}=e;return w.jsx(u,{load:s(P,{}),children:({standingRules:v,buildings:s})=>{let j=s[0]?.timeZone??`UTC`;return w.jsxs(i,{gap:`lg`,children:[w.jsx(T,{standing:e,rules:v,zone:j}),w.jsxs(i,{gap:`xs`,children:[w.jsx(t,{order:2,size:`h4`,children:x.ledger}),a.length===0?w.jsx(_,{c:`dimmed`,children:x.clean}):w.jsx(d,{name:x.ledger,children:a.map(e=>w.jsx(A,{entry:e,zone:j,children:S?.(e)},e.violation?.id??e.kind+e.at))})]})]})}})}export{N as n,F as t};