<!-- The EventSource of .NET's ArrayPool: the buffers that it rents, allocates and trims. -->
<instrumentationManifest xmlns="http://schemas.microsoft.com/win/2004/08/events"
    xmlns:win="http://manifests.microsoft.com/win/2004/08/windows/events">
<instrumentation><events>
<provider name="System.Buffers.ArrayPoolEventSource" symbol="ArrayPool"
    guid="{0866b2b8-5cef-5db9-2612-0c0ffd814a44}">
  <events>
    <event value="0" version="0" symbol="EventSourceMessage" level="win:LogAlways"
        template="MessageArgs"/>
    <event value="1" version="0" symbol="BufferRented" level="win:Verbose" template="RentedArgs"/>
    <event value="2" version="0" symbol="BufferAllocated" level="win:Informational"
        template="AllocatedArgs"/>
    <event value="3" version="0" symbol="BufferReturned" level="win:Verbose"
        template="BufferArgs"/>
    <event value="4" version="0" symbol="BufferTrimmed" level="win:Informational"
        template="BufferArgs"/>
    <event value="5" version="0" symbol="BufferTrimPoll" level="win:Informational"
        template="PollArgs"/>
    <event value="6" version="0" symbol="BufferDropped" level="win:Informational"
        template="DroppedArgs"/>
  </events>
  <templates>
    <template tid="MessageArgs">
      <data name="message" inType="win:UnicodeString"/>
    </template>
    <template tid="RentedArgs">
      <data name="bufferId" inType="win:Int32"/>
      <data name="bufferSize" inType="win:Int32"/>
      <data name="poolId" inType="win:Int32"/>
      <data name="bucketId" inType="win:Int32"/>
    </template>
    <template tid="AllocatedArgs">
      <data name="bufferId" inType="win:Int32"/>
      <data name="bufferSize" inType="win:Int32"/>
      <data name="poolId" inType="win:Int32"/>
      <data name="bucketId" inType="win:Int32"/>
      <data name="reason" inType="win:UInt32" map="AllocatedReason"/>
    </template>
    <template tid="BufferArgs">
      <data name="bufferId" inType="win:Int32"/>
      <data name="bufferSize" inType="win:Int32"/>
      <data name="poolId" inType="win:Int32"/>
    </template>
    <template tid="PollArgs">
      <data name="milliseconds" inType="win:Int32"/>
      <data name="pressure" inType="win:Int32"/>
    </template>
    <template tid="DroppedArgs">
      <data name="bufferId" inType="win:Int32"/>
      <data name="bufferSize" inType="win:Int32"/>
      <data name="poolId" inType="win:Int32"/>
      <data name="bucketId" inType="win:Int32"/>
      <data name="reason" inType="win:UInt32" map="DroppedReason"/>
    </template>
  </templates>
  <maps>
    <valueMap name="AllocatedReason">
      <map value="0" message="Pooled"/>
      <map value="1" message="OverMaximumSize"/>
      <map value="2" message="PoolExhausted"/>
    </valueMap>
    <valueMap name="DroppedReason">
      <map value="0" message="Full"/>
      <map value="1" message="OverMaximumSize"/>
    </valueMap>
  </maps>
</provider>
</events></instrumentation>
</instrumentationManifest>
