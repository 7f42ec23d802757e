import{S,_,d,i,t}from"./mantine-B65l3OkM.js";import{n}from"./createReactComponent-Dg1ZXHEp.js";import{t as y}from"./Loaded-LAvgMFzK.js";import{a,i as h,l,n as v,o,r,u}from"./RoundPage-RoD07J89.js";import{A,c,i as g,m,p,s,u as b}from"./Timeline-CL177ynr.js";import{t as x}from"./SimpleGrid-Cj7FIB1q.js";import{t as e}from"./client-zXoZXxp9.js";import{n as C}from"./PersonSelect-BkhYGwS4.js";import{t as w}from"./text-CTtxxH8l.js";import{l as T}from"./zone-O_ArIifi.js";import{t as E}from"./Card-B5pNUAAq.js";import{gt as D}from"./app-C_WjyBV_.js";import{n as O,t as k}from"./Picks-DbcMrySP.js";import{n as f}from"./react-s72oHKh6.js";var j=f(),M=n(`
    fragment ApplicantFields on Applicant {
      rank
      student {
        ...StudentFields
      }
      topics {
        title
      }
    }
  `,[s]);function N({supervisorId:S,applicants:i}){let{round:t,refresh:n}=p(),y=i.map(({student:S,topics:_,rank:d})=>({id:S.id,name:C(S),detail:_.map(({title:S})=>S).join(` · `),rank:d})),{items:l,change:r,problem:u,isSaving:c}=v(y.filter(({rank:S})=>S!==null),_=>e.mutation(A,{input:{id:S,studentIds:_}}),n),m=y.filter(({id:S})=>!l.some(_=>_.id===S)),s=t.phase===`CHOOSING`||t.phase===`REVIEWING`,b=O.ranking;return j.jsxs(x,{cols:{base:1,sm:2},style:{alignItems:`start`},children:[j.jsxs(E,{title:b.title,hint:s?b.until(T(t.publishAt,t.timeZone)):b.closed,children:[l.length===0?j.jsx(_,{size:`sm`,children:b.empty}):j.jsxs(j.Fragment,{children:[j.jsx(h,{name:b.title,items:l,describe:S=>S,onChange:s?r:void 0}),j.jsx(_,{role:`status`,size:`xs`,c:`dimmed`,children:c?g.ranking.saving:w.saved})]}),j.jsx(D,{problem:u})]}),j.jsx(E,{title:b.unranked,hint:b.unrankedHint,children:m.length===0?j.jsx(_,{size:`sm`,children:y.length===0?b.nobody:b.allRanked}):j.jsx(`ul`,{className:o.ranked,"aria-label":b.unranked,children:m.map(S=>j.jsxs(`li`,{children:[j.jsx(a,{...S}),s&&j.jsx(d,{size:`xs`,variant:`light`,"aria-label":b.addNamed(S.name),onClick:()=>r([...l,S]),children:b.add})]},S.id))})})]})}var P=n(`
    query Supervision($id: ID!) {
      round(id: $id) {
        supervisor {
          id
          quota
          taken
          topics {
            ...TopicFields
          }
          applicants {
            ...ApplicantFields
          }
        }
      }
    }
  `,[c,M]);function F(){let{round:d}=p(),n=m(P,d),a=d.phase!==`UPCOMING`&&d.phase!==`PROPOSING`;return j.jsx(y,{load:n,children:n=>{let y=n.round?.supervisor;return y?j.jsxs(i,{gap:`xl`,children:[a&&b(d)&&j.jsx(N,{supervisorId:y.id,applicants:y.applicants??[]}),(y.taken>0||a&&!b(d))&&j.jsx(k,{supervisorId:y.id}),j.jsxs(i,{component:`section`,"aria-label":O.topics,children:[j.jsxs(S,{justify:`space-between`,children:[j.jsxs(`div`,{children:[j.jsx(t,{order:2,size:`h4`,children:O.topics}),j.jsx(_,{size:`sm`,c:`dimmed`,children:O.quota(y.taken,y.quota)})]}),d.phase===`PROPOSING`&&j.jsx(l,{})]}),y.topics.length===0?j.jsx(_,{size:`sm`,children:d.phase===`PROPOSING`?O.offerOne:O.noTopics}):j.jsx(r,{topics:y.topics,actions:S=>j.jsx(u,{topic:S})})]})]}):null}})}export{F as Supervise};