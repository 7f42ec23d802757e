import{t}from"./SimpleGrid-D61uLRke.js";import{g}from"./mantine-6U0Cz9ir.js";import{r}from"./createReactComponent-DAFWPg2Z.js";import{n,r as i,t as f}from"./text-C0lspLqI.js";import{n as p}from"./PersonSelect-BiLGlKXX.js";import{o,t as c}from"./links-Ci2Xag0P.js";import{n as u}from"./TimeInput-DniF5KSP.js";import{l}from"./zone-CqnhIx5G.js";import{n as d}from"./react-s72oHKh6.js";import{a,s}from"./fields-DqBdGhpy.js";import{n as m}from"./ReasonButton-CwO17zKH.js";var h=d();function e({entries:t,zone:r,ofManyPeople:n}){return h.jsx(`ol`,{className:u.timeline,children:t.map(t=>{let{id:o,at:d,actor:a,user:s,reason:m}=t;return h.jsxs(`li`,{children:[h.jsx(g,{size:`sm`,fw:550,children:i(t)}),n&&s&&h.jsx(c,{person:s}),m&&h.jsx(g,{size:`sm`,className:u.words,children:m}),h.jsxs(g,{size:`xs`,c:`dimmed`,children:[l(d,r),a&&a.id!==s?.id&&` · ${f.by(p(a))}`]})]},o)})})}function _({notices:t,zoneOf:r}){return h.jsx(`ol`,{className:u.timeline,children:t.map(t=>h.jsxs(`li`,{children:[h.jsxs(`details`,{children:[h.jsx(`summary`,{children:t.subject}),h.jsx(g,{size:`sm`,my:4,className:u.words,children:t.body})]}),h.jsx(g,{size:`xs`,c:`dimmed`,children:[l(t.createdAt,r(t)),...v(t)].join(` · `)})]},t.id))})}function v({readAt:t,sentAt:g,failedAt:r}){let{read:n,unread:i,mailed:f,failed:p}=o.delivery,c=t?n:i;return g?[f,c]:r?[p,c]:[c]}var y=r(`
    fragment HistoryFields on Reservation {
      auditTrail(first: 200) {
        nodes {
          ...EntryFields
        }
      }
      notices {
        ...SentNoticeFields
      }
    }
  `,[n,a]);function b({reservation:r}){let{auditTrail:n,notices:i,seat:f}=r;return h.jsxs(t,{cols:{base:1,sm:2},spacing:`lg`,children:[h.jsx(m,{title:o.trail,children:h.jsx(e,{entries:[...n?.nodes??[]].reverse(),zone:s(f)})}),h.jsx(m,{title:o.notices,children:i.length>0?h.jsx(_,{notices:i,zoneOf:()=>s(f)}):h.jsx(g,{size:`sm`,children:o.noNotices})})]})}export{e as i,y as n,_ as r,b as t};