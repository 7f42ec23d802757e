import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{Et as c,U,_,ft as p,o,v,y}from"./app-CbLGfey6.js";import{t}from"./Loaded-D1D1jFuu.js";import{C,S,_ as f,d,i,t as m,w}from"./mantine-ijULKXED.js";import{t as g}from"./Checkbox-o2ZgVrVL.js";import{n,t as u}from"./createReactComponent-BdWb-d2J.js";import{i as l,n as b}from"./react-s72oHKh6.js";import{t as x}from"./client-C9Dy0IUr.js";import{a,s}from"./interval-LwXyxk7d.js";import{s as h}from"./zone-CqgXc7RF.js";import{n as T,t as E}from"./DrawProof-Blm2Q2bi.js";import{t as D}from"./IconChevronLeft-TzdyikDX.js";import{t as O}from"./withdraw-DWqg5omd.js";var k=u(`filled`,`circle-check-filled`,`CircleCheckFilled`,[[`path`,{d:`M17 3.34a10 10 0 1 1 -14.995 8.984l-.005 -.324l.005 -.324a10 10 0 0 1 14.995 -8.336zm-1.293 5.953a1 1 0 0 0 -1.32 -.083l-.094 .083l-3.293 3.292l-1.293 -1.292l-.094 -.083a1 1 0 0 0 -1.403 1.403l.083 .094l2 2l.094 .083a1 1 0 0 0 1.226 0l.094 -.083l4 -4l.083 -.094a1 1 0 0 0 -.083 -1.32z`,key:`svg-0`}]]),A=e(l(),1),j=n(`
  query Draw($id: ID!, $day: Date!) {
    room(id: $id) {
      draw(date: $day) {
        closesAt
        seedHash
        seed
        entryCount
        entry {
          pseudonym
          startsAt
          endsAt
          anyRoom
          autoAccept
          room {
            id
          }
          seats {
            id
            label
            room {
              id
              name
            }
          }
        }
      }
    }
  }
`),M=n(`
    mutation DrawEnter($input: DrawEnterInput!) {
      result: drawEnter(input: $input) {
        userErrors {
          ...SeatRefusalFields
        }
      }
    }
  `,[_]),N=b();function P({ranking:{seats:e,raise:c,toggle:U},roomId:_}){return e.length===0?N.jsx(f,{size:`sm`,children:o.howToRank(10)}):N.jsxs(N.Fragment,{children:[N.jsx(`ol`,{className:T.ranking,"aria-label":o.ranking,children:e.map((e,p)=>N.jsxs(`li`,{children:[N.jsx(`b`,{children:p+1}),e.room&&e.room.id!==_?`${e.label} · ${e.room.name}`:e.label,p>0&&N.jsx(w,{variant:`subtle`,color:`gray`,"aria-label":o.raise(e.label),title:o.raise(e.label),onClick:()=>c(e),children:N.jsx(D,{size:16})}),N.jsx(C,{iconSize:16,"aria-label":o.remove(e.label),onClick:()=>U(e)})]},e.id))}),e.length===10&&N.jsx(f,{role:`status`,size:`sm`,c:`dimmed`,children:o.rankingFull(10)})]})}function F({search:e,draw:U,onChange:_}){let{room:t,day:C,zone:w,ranking:n,wish:u}=e,{entry:l}=U,b=A.useId(),[T,D]=A.useState(l?.anyRoom??!1),[j,F]=A.useState(l?.autoAccept??!1),I=v(_),L=c(),R=A.useEffectEvent(()=>{l&&(n.setSeats(l.seats),e.choose({day:C,...a(l)}))});A.useEffect(()=>R(),[]);let z=n.seats.map(({id:e})=>e),B=z.length===0,V=u.period&&{roomId:t.id,...s(u.period),seatIds:z,anyRoom:B&&T,autoAccept:j},H=l&&{roomId:B?l.room?.id:t.id,...s(a(l)),seatIds:l.seats.map(({id:e})=>e),anyRoom:l.anyRoom,autoAccept:l.autoAccept},r=B?o.enterForAny:o.enterFor(z.length);return N.jsxs(i,{component:`section`,"aria-labelledby":b,gap:`xs`,children:[N.jsxs(`div`,{children:[N.jsxs(S,{gap:6,wrap:`nowrap`,"aria-live":`polite`,children:[l&&N.jsx(k,{size:20,color:`var(--free-edge)`,"aria-hidden":!0}),N.jsx(m,{id:b,order:2,size:`h4`,children:l?o.entered:o.title})]}),N.jsxs(f,{size:`sm`,c:`dimmed`,children:[o.madeAt(h(Date.parse(U.closesAt),w,Date.now())),` ·`,` `,o.entries(U.entryCount)]})]}),N.jsx(P,{ranking:n,roomId:t.id}),B&&N.jsx(g,{label:o.anyRoom,checked:T,onChange:({target:e})=>D(e.checked)}),N.jsx(g,{label:o.autoAccept,checked:j,onChange:({target:e})=>F(e.checked)}),N.jsx(y,{search:e,problem:I.problem,refusal:I.refusal}),N.jsx(p,{problem:L.problem}),N.jsxs(S,{grow:!0,gap:`xs`,children:[V&&JSON.stringify(V)!==JSON.stringify(H)&&N.jsx(d,{loading:I.pending,onClick:()=>I.take(x.mutation(M,{input:V})),children:l?o.saveChanges:r}),l&&N.jsx(d,{variant:`default`,loading:L.pending,onClick:()=>L.run(O(t.id,C)).then(_),children:o.withdraw})]}),N.jsx(E,{seedHash:U.seedHash,seed:U.seed,pseudonym:l?.pseudonym})]})}function I({search:e}){let c=U(j,{id:e.room.id,day:e.day});return N.jsx(t,{load:c,children:({room:U})=>U?.draw&&N.jsx(F,{search:e,draw:U.draw,onChange:c.reload})})}export{I as DrawPanel};