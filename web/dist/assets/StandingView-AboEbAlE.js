import{D as e,S,_,a,i,t,v}from"./mantine-ijULKXED.js";import{U as s,j,k}from"./app-CbLGfey6.js";import{n}from"./places-CoHg_z-f.js";import{t as h}from"./Loaded-D1D1jFuu.js";import{t as f}from"./Rows-COUe7LS2.js";import{i as p,r}from"./names-D4OVzPkY.js";import{d}from"./zone-CqgXc7RF.js";import{t as g}from"./SimpleGrid-BuXe5Fj9.js";import{t as u}from"./IconBan-Dt9RF7cb.js";import{t as b}from"./text-LdGw7z9e.js";import{n as y,o,t as x}from"./duration-B7FNnkwj.js";import{n as m}from"./interval-LwXyxk7d.js";import{t as C}from"./text-DLi_knbf.js";import{n as w}from"./react-s72oHKh6.js";import{n as T}from"./createReactComponent-BdWb-d2J.js";var E=w();function D({standing:{credit:e,strikes:S,blocked:_,blockedUntil:a},rules:t,zone:s}){return E.jsxs(i,{children:[_&&E.jsx(v,{color:`danger`,radius:`lg`,icon:E.jsx(u,{}),title:O(a,s),children:C.blockHint}),E.jsxs(g,{cols:2,children:[E.jsx(A,{name:C.strikes,value:S,outOf:t.strikeLimit,colour:`var(--alarm)`,rule:C.strikeRule(t.strikeLimit,l(t.strikeWindow),l(t.strikeBan))}),E.jsx(A,{name:C.credit,value:e,outOf:t.fullCredit,colour:e<t.creditFloor?`var(--alarm)`:`var(--free-edge)`,rule:C.creditRule(t.creditFloor,t.weeklyCredit)})]})]})}function O(e,S){return e&&!m(Date.parse(e))?C.blockedUntil(d(e,S)):C.blockedForGood}function l(e){let S=o(e),[_,a]=S%864e5==0?[`day`,x]:[`hour`,y];return(S/a).toLocaleString(b.locale,{style:`unit`,unit:_,unitDisplay:`long`})}function A({name:S,value:i,outOf:t,colour:v,rule:s}){return E.jsxs(e,{role:`group`,"aria-label":S,p:`md`,children:[E.jsx(_,{size:`sm`,fw:600,children:S}),E.jsxs(_,{c:`dimmed`,children:[E.jsx(_,{span:!0,fz:32,fw:650,c:`var(--ink)`,children:i}),` / ${t}`]}),E.jsx(a.Root,{size:`sm`,mb:`sm`,"aria-hidden":!0,children:E.jsx(a.Section,{value:Math.max(0,100*i/t),color:v,withAria:!1})}),E.jsx(_,{size:`xs`,c:`dimmed`,children:s})]})}var c={APPEALED:`waiting`,UPHELD:`plain`,REVOKED:`good`};function M({entry:e,zone:a,children:t}){let{kind:v,at:s,violation:n,reason:h,blockedUntil:f}=e,g=n?.reservation.seat,u=d(s,g?.room.building.timeZone??a);return E.jsxs(i,{component:`li`,gap:6,children:[E.jsxs(`div`,{children:[E.jsxs(S,{justify:`space-between`,gap:`xs`,children:[E.jsx(_,{fw:600,children:n?p[n.kind]:C.kinds[v]}),E.jsxs(S,{gap:6,children:[E.jsx(N,{entry:e}),n&&n.verdict!==`RECORDED`&&E.jsx(k,{tone:c[n.verdict],children:r[n.verdict]})]})]}),E.jsx(_,{size:`sm`,c:`dimmed`,children:g?[u,g.room.name,j.name(g.label)].join(` · `):u})]}),f&&E.jsx(_,{size:`sm`,c:`var(--alarm)`,children:O(f,a)}),E.jsx(P,{name:C.reason,words:h===n?.decision?null:h}),E.jsx(P,{name:C.appeal,words:n?.appeal}),E.jsx(P,{name:C.decision,words:n?.decision}),t&&E.jsx(S,{gap:`xs`,children:t})]})}function N({entry:{violation:e,counted:S,strikes:_,points:a}}){return e?S?E.jsx(k,{tone:`bad`,children:C.cost(_,Math.abs(a))}):e.verdict===`APPEALED`||e.verdict===`REVOKED`?null:E.jsx(k,{tone:`plain`,children:e.warning?C.warning:C.notCounted}):null}function P({name:e,words:S}){return S?E.jsxs(_,{size:`sm`,style:{whiteSpace:`pre-line`},children:[E.jsx(_,{span:!0,inherit:!0,c:`dimmed`,children:e}),S]}):null}var F=T(`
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
`),I=T(`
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
`);function L({standing:e,actions:S}){let{ledger:a}=e;return E.jsx(h,{load:s(I,{}),children:({standingRules:v,buildings:s})=>{let j=n(s);return E.jsxs(i,{gap:`lg`,children:[E.jsx(D,{standing:e,rules:v,zone:j}),E.jsxs(i,{gap:`xs`,children:[E.jsx(t,{order:2,size:`h4`,children:C.ledger}),a.length===0?E.jsx(_,{c:`dimmed`,children:C.clean}):E.jsx(f,{name:C.ledger,children:a.map(e=>E.jsx(M,{entry:e,zone:j,children:S?.(e)},e.violation?.id??e.kind+e.at))})]})]})}})}export{F as n,L as t};