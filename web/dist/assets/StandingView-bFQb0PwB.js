import{E as e,_,a,g,i,t,x}from"./mantine-6U0Cz9ir.js";import{K as s,j,k}from"./app-CpvECMuF.js";import{t as u}from"./Loaded-DwQFLnIb.js";import{t as d}from"./Rows-MOdU18uD.js";import{i as f,r}from"./names-Dg2I0FSA.js";import{l}from"./zone-CqnhIx5G.js";import{t as h}from"./SimpleGrid-D61uLRke.js";import{t as p}from"./IconBan-BdbTTUF4.js";import{n,r as v}from"./createReactComponent-DAFWPg2Z.js";import{n as y,o,t as b}from"./duration-B7FNnkwj.js";import{t as S}from"./text-BIqZ7X10.js";import{n as C}from"./react-s72oHKh6.js";var w=C();function T({standing:{credit:e,strikes:a,blocked:g,blockedUntil:t},rules:x,zone:s}){return w.jsxs(i,{children:[g&&w.jsx(_,{color:`danger`,radius:`lg`,icon:w.jsx(p,{}),title:E(t,s),children:S.blockHint}),w.jsxs(h,{cols:2,children:[w.jsx(O,{name:S.strikes,value:a,outOf:x.strikeLimit,colour:`var(--alarm)`,rule:S.strikeRule(x.strikeLimit,D(x.strikeWindow),D(x.strikeBan))}),w.jsx(O,{name:S.credit,value:e,outOf:x.fullCredit,colour:e<x.creditFloor?`var(--alarm)`:`var(--free-edge)`,rule:S.creditRule(x.creditFloor,x.weeklyCredit)})]})]})}function E(e,_){return e&&new Date(e).getUTCFullYear()<9e3?S.blockedUntil(l(e,_)):S.blockedForGood}function D(e){let _=o(e),[a,g]=_%864e5==0?[`day`,b]:[`hour`,y];return(_/g).toLocaleString(n.locale,{style:`unit`,unit:a,unitDisplay:`long`})}function O({name:_,value:i,outOf:t,colour:x,rule:s}){return w.jsxs(e,{role:`group`,"aria-label":_,p:`md`,children:[w.jsx(g,{size:`sm`,fw:600,children:_}),w.jsxs(g,{c:`dimmed`,children:[w.jsx(g,{span:!0,fz:32,fw:650,c:`var(--ink)`,children:i}),` / ${t}`]}),w.jsx(a.Root,{size:`sm`,mb:`sm`,"aria-hidden":!0,children:w.jsx(a.Section,{value:Math.max(0,100*i/t),color:x,withAria:!1})}),w.jsx(g,{size:`xs`,c:`dimmed`,children:s})]})}var m={APPEALED:`waiting`,UPHELD:`plain`,REVOKED:`good`};function A({entry:e,zone:_,children:a}){let{kind:t,at:s,violation:u,reason:d,blockedUntil:h}=e,p=u?.reservation.seat,n=l(s,p?.room.building.timeZone??_);return w.jsxs(i,{component:`li`,gap:6,children:[w.jsxs(`div`,{children:[w.jsxs(x,{justify:`space-between`,gap:`xs`,children:[w.jsx(g,{fw:600,children:u?f[u.kind]:S.kinds[t]}),w.jsxs(x,{gap:6,children:[w.jsx(c,{entry:e}),u&&u.verdict!==`RECORDED`&&w.jsx(k,{tone:m[u.verdict],children:r[u.verdict]})]})]}),w.jsx(g,{size:`sm`,c:`dimmed`,children:p?[n,p.room.name,j.name(p.label)].join(` · `):n})]}),h&&w.jsx(g,{size:`sm`,c:`var(--alarm)`,children:E(h,_)}),w.jsx(M,{name:S.reason,words:d===u?.decision?null:d}),w.jsx(M,{name:S.appeal,words:u?.appeal}),w.jsx(M,{name:S.decision,words:u?.decision}),a&&w.jsx(x,{gap:`xs`,children:a})]})}function c({entry:{violation:e,counted:_,strikes:a,points:g}}){return e?_?w.jsx(k,{tone:`bad`,children:S.cost(a,Math.abs(g))}):e.verdict===`APPEALED`||e.verdict===`REVOKED`?null:w.jsx(k,{tone:`plain`,children:e.warning?S.warning:S.notCounted}):null}function M({name:e,words:_}){return _?w.jsxs(g,{size:`sm`,style:{whiteSpace:`pre-line`},children:[w.jsx(g,{span:!0,inherit:!0,c:`dimmed`,children:e}),_]}):null}var N=v(`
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
`),P=v(`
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
`);function F({standing:e,actions:_}){let{ledger:a}=e;return w.jsx(u,{load:s(P,{}),children:({standingRules:x,buildings:s})=>{let j=s[0]?.timeZone??`UTC`;return w.jsxs(i,{gap:`lg`,children:[w.jsx(T,{standing:e,rules:x,zone:j}),w.jsxs(i,{gap:`xs`,children:[w.jsx(t,{order:2,size:`h4`,children:S.ledger}),a.length===0?w.jsx(g,{c:`dimmed`,children:S.clean}):w.jsx(d,{name:S.ledger,children:a.map(e=>w.jsx(A,{entry:e,zone:j,children:_?.(e)},e.violation?.id??e.kind+e.at))})]})]})}})}export{N as n,F as t};